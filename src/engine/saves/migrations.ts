import { z } from 'zod';
import { type Migration, saving } from '../core/records.ts';
import { ballotId, ballots } from '../story/ballot.ts';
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
  const stories = Object.entries(save.stories).map(([story, { ballot, last, ...progress }]) => {
    if (ballot) {
      const [step = ''] = ballot.at.split('.');
      const moved = {
        id: ballotId(save.id, story),
        readerId: save.id,
        story,
        step,
        edition: null,
        votes: ballot.votes,
      };
      move(saving(ballots, ballots.schema.parse(moved)));
    }
    const { text: _text, ...decision } = last ?? {};
    return [story, { ...progress, last: last && { ...decision, choice: null } }];
  });
  const { lastDay, filled, ...orders } = save.orders;
  return {
    ...save,
    stories: Object.fromEntries(stories),
    orders: { ...orders, days: filled.length > 0 ? [{ day: lastDay, filled }] : [] },
    servers: save.servers.map((id) => ({ id, name: null })),
    handled: save.handled.toSorted((a, b) => Number(BigInt(a) - BigInt(b))),
  };
};
