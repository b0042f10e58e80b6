import { z } from 'zod';
import { count } from '../core/count.ts';
import type { Kind } from '../core/records.ts';
import { deleting } from '../core/records.ts';
import type { Change } from '../core/rule.ts';
import { rule } from '../core/rule.ts';
import { addressSchema, NOWHERE } from '../posting/address.ts';

const goodsSchema = z.strictObject({ coins: count.optional(), items: z.record(z.string(), count).optional() });

const offerSchema = z.strictObject({
  id: count,
  to: z.string(),
  give: goodsSchema,
  want: goodsSchema.nullable(),
  expiresAt: count,
  /** An offer is kept after it ends, so that its message can say how. */
  ending: z.enum(['accepted', 'declined', 'withdrawn']).nullable(),
  /** It notified the friend, who has answered no offer since. */
  pinged: z.boolean(),
  /** Where it was posted. */
  address: addressSchema,
});

/** The recent offers of the player whose id it has. */
const offerBookSchema = z.strictObject({ id: z.string(), lastOfferId: count, offers: z.array(offerSchema) });

export type Offer = z.infer<typeof offerSchema>;
export type OfferBook = z.infer<typeof offerBookSchema>;

function toVersion2(older: unknown) {
  const { offers, ...book } = z.looseObject({ offers: z.array(z.looseObject({})) }).parse(older);
  return { ...book, offers: offers.map((offer) => ({ ...offer, address: NOWHERE })) };
}

/** A book goes once its last offer has expired. */
export const dropOffers = rule('dropOffers', { id: z.string() }, (player, { id }, { records, now }): Change<object> => {
  const isOpen = records.get(offerBooks, id)?.offers.some(({ expiresAt }) => now < expiresAt);
  return { player, also: isOpen ? [] : [deleting(offerBooks, id)], event: {} };
});

export const offerBooks: Kind<OfferBook> = {
  name: 'offers',
  schema: offerBookSchema,
  migrations: [toVersion2],
  due: ({ id, offers }) => ({
    at: Math.max(0, ...offers.map(({ expiresAt }) => expiresAt)),
    action: dropOffers({ id }),
  }),
  people: ({ id, offers }) => [id, ...offers.map(({ to }) => to)],
  export: ({ id, offers }, userId) =>
    id === userId
      ? { offers }
      : { offersToMe: offers.filter(({ to }) => to === userId).map((offer) => ({ from: id, ...offer })) },
  forget: (book, userId) =>
    book.id === userId ? undefined : { ...book, offers: book.offers.filter(({ to }) => to !== userId) },
  ownerOf: (id) => id,
};
