import type { Arguments } from '../../engine/core/action.ts';
import type { Goods } from '../../engine/core/goods.ts';
import { outdated, refuse } from '../../engine/core/refusal.ts';
import type { EventOf } from '../../engine/core/rule.ts';
import type { Offer } from '../../engine/trade/offers.ts';
import { dropOffers } from '../../engine/trade/offers.ts';
import {
  answerOffer,
  bookOf,
  makeOffer,
  notYourOffer,
  offerKey,
  offerPosted,
  offerView,
  openOffersOf,
  tooManyOffers,
  tooNewToGive,
  withdraw,
} from '../../engine/trade/trading.ts';
import { goodsLabel, goodsText } from '../kit/goods.ts';
import { after, explaining, showing, unattended } from '../kit/handlers.ts';
import { inCommon } from '../kit/languages.ts';
import { BAG, offersView, PLACES, paged, TRADE } from '../kit/links.ts';
import { mention, nameOf, namesIn } from '../kit/people.ts';
import { refusalScreen, withWays } from '../kit/refusals.ts';
import { type Button, beside, button, lines, type Scene, type Screen } from '../kit/screen.ts';
import { countdown } from '../kit/text.ts';

const COLOUR = 0x5865f2;
const OFFERS_A_PAGE = 6;

function terms(scene: Scene, giver: string, { to, give, want, ending }: Offer): string {
  const side = (who: string, goods: Goods) =>
    scene.t('offer-side', { ending: ending ?? 'open', who, goods: goodsText(goods, scene) });
  return lines(side(giver, give), want ? side(mention(to), want) : scene.t('offer-gift', { friend: mention(to) }));
}

function answerButtons(scene: Scene, giverId: string, { id, want }: Offer): Button[] {
  const { t } = scene;
  const answer = (label: string, accept: boolean) => ({
    ...button(label, answerOffer({ offer: id, accept }), undefined, accept ? 'success' : 'danger'),
    ownerId: giverId,
  });
  const accept = want ? t('offer-accept-and-give', { goods: goodsLabel(want, scene) }) : t('offer-accept');
  return [answer(accept, true), answer(t('offer-decline'), false)];
}

function offered(scene: Scene, { offer }: EventOf<typeof makeOffer>): Screen {
  const { player, t } = scene;
  const friend = mention(offer.to);
  return {
    colour: COLOUR,
    audience: 'crowd',
    live: { key: offerKey(player.id, offer.id), revision: 0, onPosted: offerPosted({ offer: offer.id }) },
    ...(offer.pinged && { ping: [offer.to] }),
    blocks: [
      t('offer-title', { friend }),
      terms(scene, nameOf(player.id, scene), offer),
      lines(t('offer-footer', { friend, when: countdown(offer.expiresAt) }), !offer.pinged && t('offer-not-pinged')),
      answerButtons(scene, player.id, offer),
      // The menu opens beside the offer, since replacing it would take away the friend's way to answer.
      [button(t('offer-withdraw'), withdraw({ offer: offer.id })), beside(PLACES)],
    ],
  };
}

function offerButton(
  scene: Scene,
  { offer: { give, want } }: EventOf<typeof makeOffer>,
  args: Arguments<typeof makeOffer.fields>,
): Button {
  const sides = { give: goodsLabel(give, scene), want: goodsLabel(want ?? {}, scene) };
  const quantity = give.coins ?? give.items?.[args.give] ?? 0;
  return button(scene.t(want ? 'offer-make-swap' : 'offer-make-gift', sides), makeOffer({ ...args, quantity }), '🤝');
}

const closed = (scene: Scene, { offer, late }: EventOf<typeof withdraw>): Screen => ({
  colour: COLOUR,
  audience: 'unchanged',
  blocks: [
    scene.t('offer-closed', { ending: offer?.ending ?? 'expired' }),
    offer && terms(scene, nameOf(scene.ownerId, scene), offer),
    late && scene.t('offer-closed-before'),
    [TRADE, BAG, PLACES],
  ],
});

/** The posted offer, once it has been answered somewhere else. */
function closedElsewhere(scene: Scene, args: { offer: number }): Screen {
  const offer = bookOf(scene.ownerId, scene).offers.find(({ id }) => id === args.offer) ?? refuse(outdated());
  const { serverId, commonLocale } = offer.address;
  return {
    ...inCommon({ ...scene, serverId, commonLocale }, (common) => closed(common, { offer, late: false })),
    ownerId: scene.ownerId,
    live: { key: offerKey(scene.ownerId, offer.id), revision: 1 },
  };
}

function offers(scene: Scene, { page }: { page: number }): Screen {
  const { player, t } = scene;
  const { shown, turn } = paged([...openOffersOf(player.id, scene).entries()], OFFERS_A_PAGE, page, (page) =>
    offersView({ page }),
  );
  const names = namesIn(
    scene,
    shown.map(([, { giverId }]) => giverId),
  );
  return {
    colour: COLOUR,
    audience: 'owner',
    blocks: [
      t('trade-intro'),
      ...shown.flatMap(([index, { giverId, offer }]) => {
        const isMine = giverId === player.id;
        const values = { number: index + 1, when: countdown(offer.expiresAt) };
        return [
          lines(t(isMine ? 'trade-mine' : 'trade-waiting', values), terms(scene, names(giverId), offer)),
          isMine
            ? [button(t('trade-withdraw', values), withdraw({ offer: offer.id }))]
            : answerButtons(scene, giverId, offer),
        ];
      }),
      [...turn, BAG, PLACES],
    ],
  };
}

export const tradeScreens = [
  showing(offersView, offers),
  after(makeOffer, offered, { spendButton: offerButton }),
  showing(offerView, closedElsewhere, { access: 'bot' }),
  unattended(offerPosted),
  unattended(dropOffers),
  after(withdraw, closed),
  after(answerOffer, closed, { forGuests: 'open' }),
  explaining(tooNewToGive, ({ t }, { readyAt }) =>
    refusalScreen(t('refusal-too-new-to-give', { when: countdown(readyAt) })),
  ),
  explaining(notYourOffer, ({ t }, { to }) =>
    refusalScreen(t('refusal-not-your-offer', { friend: mention(to) }), TRADE),
  ),
  withWays(tooManyOffers, TRADE),
];
