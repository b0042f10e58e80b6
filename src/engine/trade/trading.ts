import { z } from 'zod';
import { gain, held, requireGoods, spend } from '../bag.ts';
import { bans } from '../bans.ts';
import { actionType } from '../core/action.ts';
import { amountSchema, quantityOf, requireQuantity } from '../core/amount.ts';
import type { Goods } from '../core/goods.ts';
import { saving, type Update } from '../core/records.ts';
import { attempt, refusal, refuse } from '../core/refusal.ts';
import { type Change, type Context, rule } from '../core/rule.ts';
import { endOfWait } from '../core/wait.ts';
import { noteOuting } from '../outings.ts';
import type { Player } from '../player.ts';
import { addressOf } from '../posting/address.ts';
import { owing } from '../posting/posts.ts';
import { playerOf, players } from '../saves/players.ts';
import { isUnder, requireWelcome } from '../server/settings.ts';
import type { Content } from '../world.ts';
import { type Offer, type OfferBook, offerBooks } from './offers.ts';

/** Stands where an item's id would, for money. */
export const COINS = 'coins';
const MAX_OPEN = 10;
const OFFER_LIFE_MS = 3_600_000;
/** How many offers a book keeps in all. Past that, the oldest that have ended and pinged nobody are forgotten. */
const MAX_KEPT = 50;
/** A player's list shows the offers of this many people. Any other can still be answered on its own message. */
const MAX_GIVERS = 200;

export const ownOffer = refusal('own-offer');
export const tooNewToGive = refusal<{ readyAt: number }>('too-new-to-give');
export const tooManyOffers = refusal<{ most: number }>('too-many-offers');
export const tooManyPings = refusal('too-many-pings');
export const notYourOffer = refusal<{ to: string }>('not-your-offer');
export const cannotTradeWith = refusal('cannot-trade-with');
export const offerUncovered = refusal('offer-uncovered');

/** A player's offers, less those that have expired. */
export function bookOf(userId: string, { records, now }: Pick<Context, 'records' | 'now'>): OfferBook {
  const book = records.get(offerBooks, userId) ?? { id: userId, lastOfferId: 0, offers: [] };
  const offers = book.offers
    .filter(({ expiresAt }) => now < expiresAt)
    // One that a fast clock dated stays open, where it can be withdrawn, but for no longer than any other.
    .map((offer) => ({ ...offer, expiresAt: Math.min(offer.expiresAt, now + OFFER_LIFE_MS) }));
  return { ...book, offers };
}

/** The offers that wait for a player, and then their own. */
export function openOffersOf(userId: string, context: Pick<Context, 'records' | 'now'>) {
  const giverIds = [...context.records.mentioning(offerBooks, userId, MAX_GIVERS).map(({ id }) => id), userId];
  return giverIds.flatMap((giverId) =>
    bookOf(giverId, context)
      .offers.filter(({ to, ending }) => !ending && (giverId === userId || to === userId))
      .map((offer) => ({ giverId, offer })),
  );
}

function goodsOf(id: string, quantity: number, { items }: Content): Goods {
  return id === COINS ? { coins: quantity } : { items: { [items.get(id).id]: quantity } };
}

/** Without this, deleting a save and claiming its rewards again would feed a second account. */
function requireOldEnough(giver: Player, { tuning, now }: Context): void {
  const readyAt = endOfWait(giver.createdAt, tuning.tradeMinAgeMs, now);
  if (now < readyAt) refuse(tooNewToGive({ readyAt }));
}

function requireBothWelcome(userId: string, partnerId: string, context: Context): void {
  requireWelcome(userId, context);
  if (isUnder('barred', partnerId, context) || context.records.peek(bans, partnerId)) refuse(cannotTradeWith());
}

const offerFields = {
  to: z.string().regex(/^\d{1,20}$/),
  give: z.string(),
  quantity: amountSchema,
  get: z.string().nullable(),
  getQuantity: z.number(),
};

/** Only writes the offer down. Nothing is set aside: both bags are judged when it is accepted. */
export const makeOffer = rule('offer', offerFields, (player, args, context) => {
  const { content, now } = context;
  if (args.to === player.id) refuse(ownOffer());
  requireBothWelcome(player.id, args.to, context);
  const owned = args.give === COINS ? player.coins : held(player, args.give);
  const give = goodsOf(args.give, quantityOf(args.quantity, owned), content);
  const want = args.get === null ? null : goodsOf(args.get, requireQuantity(args.getQuantity), content);
  requireGoods(player, give);
  requireOldEnough(player, context);

  const { offers, lastOfferId } = bookOf(player.id, context);
  if (offers.filter(({ ending }) => !ending).length >= MAX_OPEN) refuse(tooManyOffers({ most: MAX_OPEN }));
  const dropped =
    offers.length >= MAX_KEPT && (offers.find(({ ending, pinged }) => ending && !pinged) ?? refuse(tooManyPings()));

  // Taken from the clock, so that not even a new save reuses the id on an old message's buttons.
  const id = Math.max(now, lastOfferId + 1);
  // One ping until they answer or an hour passes, so that offers are no way to pester.
  const pinged = !offers.some((each) => each.to === args.to && each.pinged);
  const offer: Offer = {
    id,
    to: args.to,
    give,
    want,
    expiresAt: now + OFFER_LIFE_MS,
    ending: null,
    pinged,
    address: addressOf(context),
  };
  const book = { id: player.id, lastOfferId: id, offers: [...offers.filter((each) => each !== dropped), offer] };
  return { player, also: [saving(offerBooks, book)], event: { offer } };
});

export const offerView = actionType('postedOffer', { offer: z.int() });
export const offerKey = (giverId: string, offerId: number) => `offer.${giverId}.${offerId}`;

/** Discord has said which message an offer is on. */
export const offerPosted = rule('offerPosted', { offer: z.int() }, (player, args, context) => {
  const { messageId, ownerId } = context;
  const book = bookOf(ownerId, context);
  const offers = book.offers.map((each) =>
    each.id === args.offer ? { ...each, address: { ...each.address, messageId } } : each,
  );
  return { player, also: offers.length > 0 ? [saving(offerBooks, { ...book, offers })] : [], event: {} };
});

/** `offer` is undefined once it has expired. `late` means that it had ended before this press. */
type Closed = Change<{ offer: Offer | undefined; late: boolean }>;

/** Gives an open offer its ending, once `settle` has agreed. A press on any other just shows how it ended. */
function closeOffer(
  player: Player,
  id: number,
  ending: Offer['ending'],
  context: Context,
  settle: (offer: Offer) => { player: Player; also?: Update[] },
): Closed {
  const book = bookOf(context.ownerId, context);
  const offer = book.offers.find((each) => each.id === id);
  if (!offer || offer.ending) return { player, event: { offer, late: true } };
  const settled = settle(offer);
  const offers = book.offers.map((each) => ({
    ...each,
    ending: each === offer ? ending : each.ending,
    pinged: each.pinged && (ending === 'withdrawn' || each.to !== offer.to),
  }));
  const also = [saving(offerBooks, { ...book, offers }), ...(settled.also ?? [])];
  // Answered from somebody's private list, the posted offer would still look open.
  const post = { id: offerKey(book.id, id), address: offer.address, view: offerView({ offer: id }), ownerId: book.id };
  if (context.isOnPrivateMessage) also.push(owing({ ...post, mayBeNew: false }, context.now));
  return { player: settled.player, also, event: { offer: { ...offer, ending }, late: false } };
}

export const withdraw = rule('withdraw', { offer: z.int() }, (player, args, context) =>
  closeOffer(player, args.offer, 'withdrawn', context, () => ({ player })),
);

export const answerOffer = rule('answerOffer', { offer: z.int(), accept: z.boolean() }, (player, args, context) =>
  closeOffer(player, args.offer, args.accept ? 'accepted' : 'declined', context, ({ to, give, want }) => {
    if (player.id !== to) refuse(notYourOffer({ to }));
    if (!args.accept) return { player };
    requireBothWelcome(player.id, context.ownerId, context);

    const giver = attempt(() => spend(playerOf(context.ownerId, context), give));
    if ('refusal' in giver) refuse(offerUncovered());
    if (want) requireOldEnough(player, context);
    const also = [saving(players, gain(giver, want ?? {})), ...noteOuting('trade', [player.id, giver.id], context)];
    return { player: gain(spend(player, want ?? {}), give), also };
  }),
);
