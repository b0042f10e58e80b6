import { z } from 'zod';
import { type Goods, gain, type Offer, type Player, requireGoods, spend } from './player.ts';
import { attempt, refuse } from './refusal.ts';
import { type Change, type Context, endOfCooldown, openToGuests, rule } from './rule.ts';
import { requireQuantity } from './shop.ts';
import type { Content } from './world.ts';

/** Stands where an item's id would, for money. */
export const COINS = 'coins';
export const MAX_OFFERS = 10;
const OFFER_LIFE_MS = 3_600_000;

export const openOffers = ({ offers }: Player, now: number) => offers.filter(({ expiresAt }) => now < expiresAt);

function goodsOf(id: string, quantity: number, { items }: Content): Goods {
  requireQuantity(quantity);
  return id === COINS ? { coins: quantity } : { items: { [items.get(id).id]: quantity } };
}

/** Without this, deleting a save and claiming its rewards again would feed a second account. */
function requireOldEnough(giver: Player, { tuning, now }: Context): void {
  const readyAt = endOfCooldown(giver.createdAt, tuning.tradeMinAgeMs);
  if (now < readyAt) refuse({ code: 'too-new-to-give', readyAt });
}

const offerFields = {
  to: z.string().regex(/^\d{1,20}$/),
  give: z.string(),
  quantity: z.number(),
  get: z.string().nullable(),
  getQuantity: z.number(),
};

/** Only writes the offer down. Nothing is set aside: both bags are judged when it is accepted. */
export const offer = rule(offerFields, (player, args, context) => {
  const { content, now } = context;
  if (args.to === player.id) refuse({ code: 'own-offer' });
  const give = goodsOf(args.give, args.quantity, content);
  const want = args.get === null ? null : goodsOf(args.get, args.getQuantity, content);
  requireGoods(player, give);
  requireOldEnough(player, context);
  const open = openOffers(player, now);
  if (open.length >= MAX_OFFERS) refuse({ code: 'too-many-offers' });

  // Taken from the clock, so that not even a new save reuses the id on an old message's buttons.
  const id = Math.max(now, player.lastOfferId + 1);
  const made = { id, to: args.to, give, want, expiresAt: now + OFFER_LIFE_MS };
  return { player: { ...player, offers: [...open, made], lastOfferId: id }, event: { offer: made } };
});

type Ending = 'accepted' | 'declined' | 'withdrawn';
type Closed = Change<{ offer: Offer; ending: Ending }>;

function close(player: Player, id: number, ending: Ending, now: number): Closed {
  const open = openOffers(player, now);
  const found = open.find((each) => each.id === id) ?? refuse({ code: 'offer-gone' });
  return { player: { ...player, offers: open.filter((each) => each !== found) }, event: { offer: found, ending } };
}

export const withdraw = rule({ offer: z.int() }, (player, args, { now }) =>
  close(player, args.offer, 'withdrawn', now),
);

export const answerOffer = openToGuests(
  rule({ offer: z.int(), accept: z.boolean() }, (player, args, context): Closed => {
    const { guest, now } = context;
    const closed = close(player, args.offer, args.accept ? 'accepted' : 'declined', now);
    const { to, give, want } = closed.event.offer;
    if (guest?.id !== to) refuse({ code: 'not-your-offer', to });
    if (!args.accept) return closed;

    const giver = attempt(() => spend(closed.player, give));
    if ('refusal' in giver) refuse({ code: 'offer-uncovered' });
    if (want) requireOldEnough(guest, context);
    return { ...closed, player: gain(giver, want ?? {}), guest: gain(spend(guest, want ?? {}), give) };
  }),
);
