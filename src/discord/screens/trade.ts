import type { EventOf } from '../../engine/act.ts';
import type { Offer } from '../../engine/player.ts';
import { openOffers } from '../../engine/trade.ts';
import { button, lines, type Scene, type Screen } from '../screen.ts';
import { countdown, mention } from '../text.ts';
import { BAG, goodsText, PLACES } from './parts.ts';

const COLOUR = 0x5865f2;

export const OFFERS = button('Trade', { type: 'offers' }, '🤝');

const terms = ({ player, content }: Scene, { to, give, want }: Offer, verb = 'gives') =>
  lines(
    `${mention(player.id)} ${verb} ${goodsText(give, content)}`,
    want
      ? `${mention(to)} ${verb} ${goodsText(want, content)}`
      : `A gift to ${mention(to)}: nothing is asked in return`,
  );

export const offered = (scene: Scene, { offer }: EventOf<'offer'>): Screen => ({
  colour: COLOUR,
  audience: 'crowd',
  ping: offer.to,
  blocks: [
    `### 🤝 ${mention(offer.to)}, you have an offer`,
    terms(scene, offer),
    `-# Only ${mention(offer.to)} can answer, and nothing moves unless they accept. It expires ${countdown(offer.expiresAt)}.`,
    [
      button('Accept', { type: 'answerOffer', offer: offer.id, accept: true }, undefined, 'success'),
      button('Decline', { type: 'answerOffer', offer: offer.id, accept: false }, undefined, 'danger'),
    ],
    // The menu opens beside the offer, since replacing it would take away the friend's only way to answer.
    [button('Withdraw', { type: 'withdraw', offer: offer.id }), { ...PLACES, action: { type: 'menuAside' } }],
  ],
});

const ENDINGS = {
  accepted: '### 🤝 Done! Both bags are updated.',
  declined: '### The offer was declined. Nothing moved.',
  withdrawn: '### The offer was withdrawn. Nothing moved.',
};

export const offerClosed = (scene: Scene, { offer, ending }: EventOf<'withdraw'>): Screen => ({
  colour: COLOUR,
  blocks: [ENDINGS[ending], terms(scene, offer, ending === 'accepted' ? 'gave' : 'would have given'), [BAG, PLACES]],
});

export function offers(scene: Scene): Screen {
  const open = openOffers(scene.player, scene.now);
  return {
    colour: COLOUR,
    audience: 'owner',
    blocks: [
      lines(
        '## 🤝 Trade',
        'In a channel that your friend can see, use `/trade` with `friend` and what you `give`. Add what you would `get`, or leave that out for a gift. Either side can be an item or coins:',
        '`/trade friend:@Name give:3 tuna get:100 coins`',
      ),
      open
        .map((offer, index) =>
          lines(`**Offer ${index + 1}**, expires ${countdown(offer.expiresAt)}`, terms(scene, offer)),
        )
        .join('\n'),
      open.map(({ id }, index) => button(`Withdraw ${index + 1}`, { type: 'withdraw', offer: id })),
      [BAG, PLACES],
    ],
  };
}
