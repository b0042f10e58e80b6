import { z } from 'zod';
import { amountSchema, quantityOf, requireQuantity } from './amount.ts';
import { type Goods, gain, held, type Offer, type Player, requireGoods, spend } from './player.ts';
import { attempt, refuse } from './refusal.ts';
import { type Change, type Context, openToGuests, rule } from './rule.ts';
import { endOfWait } from './wait.ts';
import type { Content } from './world.ts';

/** Stands where an item's id would, for money. */
export const COINS = 'coins';
export const MAX_OFFERS = 10;
const OFFER_LIFE_MS = 3_600_000;

/** How many offers a save keeps in all. Past that, the oldest that have ended and pinged nobody are forgotten. */
const MAX_KEPT = 50;

const unexpired = ({ offers }: Player, now: number) =>
  offers.filter(({ expiresAt }) => now < endOfWait(expiresAt - OFFER_LIFE_MS, OFFER_LIFE_MS, now));

export const openOffers = (player: Player, now: number) => unexpired(player, now).filter(({ ending }) => !ending);

function goodsOf(id: string, quantity: number, { items }: Content): Goods {
  return id === COINS ? { coins: quantity } : { items: { [items.get(id).id]: quantity } };
}

/** Without this, deleting a save and claiming its rewards again would feed a second account. */
function requireOldEnough(giver: Player, { tuning, now }: Context): void {
  const readyAt = endOfWait(giver.createdAt, tuning.tradeMinAgeMs, now);
  if (now < readyAt) refuse({ code: 'too-new-to-give', readyAt });
}

const offerFields = {
  to: z.string().regex(/^\d{1,20}$/),
  give: z.string(),
  quantity: amountSchema,
  get: z.string().nullable(),
  getQuantity: z.number(),
};

/** Only writes the offer down. Nothing is set aside: both bags are judged when it is accepted. */
export const offer = rule(offerFields, (player, args, context) => {
  const { content, now } = context;
  if (args.to === player.id) refuse({ code: 'own-offer' });
  const owned = args.give === COINS ? player.coins : held(player, args.give);
  const give = goodsOf(args.give, quantityOf(args.quantity, owned), content);
  const want = args.get === null ? null : goodsOf(args.get, requireQuantity(args.getQuantity), content);
  requireGoods(player, give);
  requireOldEnough(player, context);
  if (openOffers(player, now).length >= MAX_OFFERS) refuse({ code: 'too-many-offers' });
  const recent = unexpired(player, now);
  const spare = recent.length < MAX_KEPT ? null : recent.find(({ ending, pinged }) => ending && !pinged);
  if (spare === undefined) refuse({ code: 'too-many-pings' });

  // Taken from the clock, so that not even a new save reuses the id on an old message's buttons.
  const id = Math.max(now, player.lastOfferId + 1);
  // One ping until they answer or an hour passes, so that offers are no way to pester.
  const pinged = !recent.some((each) => each.to === args.to && each.pinged);
  const made = { id, to: args.to, give, want, expiresAt: now + OFFER_LIFE_MS, ending: null, pinged };
  const offers = [...recent.filter((each) => each !== spare), made];
  return { player: { ...player, offers, lastOfferId: id }, event: { offer: made } };
});

/** `offer` is undefined once it has expired. `late` means that it had ended before this press. */
type Closed = Change<{ offer: Offer | undefined; late: boolean }>;

/** Runs `close` on an open offer. A press on any other just shows how it ended. */
function onOffer(player: Player, id: number, now: number, close: (offer: Offer) => Closed): Closed {
  const offer = unexpired(player, now).find((each) => each.id === id);
  return offer && !offer.ending ? close(offer) : { player, event: { offer, late: true } };
}

function end(player: Player, offer: Offer, ending: Offer['ending'], now: number): Closed {
  const offers = unexpired(player, now).map((each) => ({
    ...each,
    ending: each.id === offer.id ? ending : each.ending,
    pinged: each.pinged && (ending === 'withdrawn' || each.to !== offer.to),
  }));
  return { player: { ...player, offers }, event: { offer: { ...offer, ending }, late: false } };
}

export const withdraw = rule({ offer: z.int() }, (player, args, { now }) =>
  onOffer(player, args.offer, now, (offer) => end(player, offer, 'withdrawn', now)),
);

export const answerOffer = openToGuests(
  rule({ offer: z.int(), accept: z.boolean() }, (player, args, context) =>
    onOffer(player, args.offer, context.now, (offer) => {
      const { guest, now } = context;
      const { to, give, want } = offer;
      if (guest?.id !== to) refuse({ code: 'not-your-offer', to });
      if (!args.accept) return end(player, offer, 'declined', now);

      const giver = attempt(() => spend(player, give));
      if ('refusal' in giver) refuse({ code: 'offer-uncovered' });
      if (want) requireOldEnough(guest, context);
      return { ...end(gain(giver, want ?? {}), offer, 'accepted', now), guest: gain(spend(guest, want ?? {}), give) };
    }),
  ),
);
