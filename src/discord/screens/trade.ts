import type { EventOf } from '../../engine/act.ts';
import type { Offer, Player } from '../../engine/player.ts';
import { nameIn } from '../../engine/scores.ts';
import { openOffers } from '../../engine/trade.ts';
import { type Button, button, lines, type Scene, type Screen } from '../screen.ts';
import { countdown, mention, person } from '../text.ts';
import { BAG, goodsText, PLACES, paged } from './parts.ts';
import { goodsLabel } from './spending.ts';

const COLOUR = 0x5865f2;
const OFFERS_A_PAGE = 6;

export const OFFERS = button('Trade', { type: 'offers', page: 0 }, '🤝');

function terms({ content, serverId }: Scene, giver: Player, { to, give, want }: Offer, verb = 'gives') {
  return lines(
    `${person(giver.id, nameIn(serverId, giver))} ${verb} ${goodsText(give, content)}`,
    want
      ? `${mention(to)} ${verb} ${goodsText(want, content)}`
      : `A gift to ${mention(to)}: nothing is asked in return`,
  );
}

function answerButtons({ content }: Scene, giver: Player, { id, want }: Offer): Button[] {
  const answer = (label: string, accept: boolean) => ({
    ...button(label, { type: 'answerOffer', offer: id, accept }, undefined, accept ? 'success' : 'danger'),
    ownerId: giver.id,
  });
  return [answer(want ? `Accept and give ${goodsLabel(want, content)}` : 'Accept', true), answer('Decline', false)];
}

export const offered = (scene: Scene, { offer }: EventOf<'offer'>): Screen => ({
  colour: COLOUR,
  audience: 'crowd',
  ...(offer.pinged && { ping: offer.to }),
  blocks: [
    `### 🤝 ${mention(offer.to)}, you have an offer`,
    terms(scene, scene.player, offer),
    lines(
      `-# Only ${mention(offer.to)} can answer, and nothing moves unless they accept. Expiry: ${countdown(offer.expiresAt)}`,
      !offer.pinged &&
        '-# They were not pinged, because they have yet to answer an earlier offer. `/trade` lists this one for them.',
    ),
    answerButtons(scene, scene.player, offer),
    // The menu opens beside the offer, since replacing it would take away the friend's way to answer.
    [button('Withdraw', { type: 'withdraw', offer: offer.id }), { ...PLACES, action: { type: 'menuAside' } }],
  ],
});

const ENDINGS = {
  accepted: '### 🤝 Done! Both bags are updated.',
  declined: '### The offer was declined. Nothing moved.',
  withdrawn: '### The offer was withdrawn. Nothing moved.',
};

export const offerClosed = (scene: Scene, { offer, late }: EventOf<'withdraw'>): Screen => ({
  colour: COLOUR,
  audience: 'unchanged',
  blocks: [
    offer?.ending ? ENDINGS[offer.ending] : '### This offer has ended or expired.',
    offer && terms(scene, scene.player, offer, offer.ending === 'accepted' ? 'gave' : 'would have given'),
    late && '-# It was over before the last press, which moved nothing.',
    [OFFERS, BAG, PLACES],
  ],
});

/** `others` are the saves that mention the player, among which are those with offers for them. */
export function offers(scene: Scene, others: Player[], page: number): Screen {
  const { player, now } = scene;
  const all = [...others, player].flatMap((giver) =>
    openOffers(giver, now)
      .filter(({ to }) => giver === player || to === player.id)
      .map((offer) => ({ giver, offer })),
  );
  const { shown, turn } = paged([...all.entries()], OFFERS_A_PAGE, page, (page) => ({ type: 'offers', page }));
  return {
    colour: COLOUR,
    audience: 'owner',
    blocks: [
      lines(
        '## 🤝 Trade',
        'In a channel that your friend can see, use `/trade` with `friend` and what you `give`. Add what you would `get`, or leave that out for a gift. Either side can be an item or coins:',
        '`/trade friend:@Name give:3 tuna get:100 coins`',
      ),
      ...shown.flatMap(([index, { giver, offer }]) => [
        lines(
          `**${index + 1}. ${giver === player ? 'Your offer' : 'Waiting for you'}** · expiry: ${countdown(offer.expiresAt)}`,
          terms(scene, giver, offer),
        ),
        giver === player
          ? [button(`Withdraw ${index + 1}`, { type: 'withdraw', offer: offer.id })]
          : answerButtons(scene, giver, offer),
      ]),
      [...turn, BAG, PLACES],
    ],
  };
}
