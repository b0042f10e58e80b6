import { z } from 'zod';
import { NO_GATHERING } from '../core/gathering.ts';
import { type Migration, saving } from '../core/records.ts';
import { emptyTable, tables } from '../story/table.ts';
import { offerBooks } from '../trade/offers.ts';

const version1 = z.looseObject({
  id: z.string(),
  orders: z.looseObject({ lastDay: z.number(), filled: z.array(z.number()) }),
  offers: z.array(z.looseObject({})),
  lastOfferId: z.number(),
  servers: z.array(z.string()),
  handled: z.array(z.string()),
  stories: z.record(
    z.string(),
    z.looseObject({
      ending: z.object({ id: z.string() }).nullable(),
      found: z.array(z.string()),
      last: z.looseObject({ text: z.string() }).nullable(),
      ballot: z.object({ at: z.string(), votes: z.record(z.string(), z.number()) }).nullable(),
    }),
  ),
});

export const toVersion2: Migration = (older, move) => {
  const { offers, lastOfferId, ...save } = version1.parse(older);
  if (offers.length > 0) {
    const open = offers.map((offer) => ({ ...offer, ending: null, pinged: true }));
    move(saving(offerBooks, offerBooks.schema.parse({ id: save.id, lastOfferId, offers: open })));
  }
  const stories = Object.entries(save.stories).map(([story, { ballot, last, ending, found: _found, ...progress }]) => {
    if (ballot) {
      const [step = ''] = ballot.at.split('.');
      const seats = Object.keys(ballot.votes).map((userId) => [userId, { votes: 0, role: null }]);
      const gathering = { ...NO_GATHERING, picks: ballot.votes };
      move(
        saving(
          tables,
          tables.schema.parse({ ...emptyTable(save.id, story), step, gathering, seats: Object.fromEntries(seats) }),
        ),
      );
    }
    const { text: _text, ...decision } = last ?? {};
    return [story, { ...progress, ending: ending?.id ?? null, last: last && { ...decision, choice: null } }];
  });
  const { lastDay, filled, ...orders } = save.orders;
  return {
    ...save,
    stories: Object.fromEntries(stories),
    endings: Object.fromEntries(Object.entries(save.stories).map(([story, { found }]) => [story, found])),
    orders: { ...orders, days: filled.length > 0 ? [{ day: lastDay, filled }] : [] },
    servers: save.servers.map((id) => ({ id, name: null })),
    handled: save.handled.toSorted((a, b) => Number(BigInt(a) - BigInt(b))),
  };
};

const version2 = z.looseObject({ orders: z.looseObject({}) });

export const toVersion3: Migration = (older) => {
  const save = version2.parse(older);
  return { ...save, orders: { ...save.orders, far: null } };
};
