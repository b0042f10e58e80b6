import { z } from 'zod';

const version1 = z.looseObject({
  orders: z.looseObject({ lastDay: z.number(), filled: z.array(z.number()) }),
  offers: z.array(z.looseObject({})),
  servers: z.array(z.string()),
  handled: z.array(z.string()),
});

export function toVersion2(older: unknown) {
  const save = version1.parse(older);
  const { lastDay, filled, ...orders } = save.orders;
  return {
    ...save,
    orders: { ...orders, days: filled.length > 0 ? [{ day: lastDay, filled }] : [] },
    offers: save.offers.map((offer) => ({ ...offer, ending: null, pinged: true })),
    servers: save.servers.map((id) => ({ id, name: null })),
    handled: save.handled.toSorted((a, b) => Number(BigInt(a) - BigInt(b))),
  };
}
