import { z } from 'zod';
import { count } from '../core/count.ts';
import { addTo } from '../core/goods.ts';
import type { Migration } from '../core/records.ts';
import { sum } from '../core/sum.ts';
import type { Gathering } from '../gathering/gathering.ts';
import { NEW_ROUND, NO_GATHERING } from '../gathering/gathering.ts';
import { NOWHERE } from '../posting/address.ts';
import { storyLogs } from '../story/log.ts';
import { progressSchema } from '../story/progress.ts';
import { shelfHolding } from '../story/shelf/ids.ts';
import { emptyTable, NO_PART, tableId, tables } from '../story/table.ts';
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

export const toVersion2: Migration = (older, moveTo) => {
  const { offers, lastOfferId, ...save } = version1.parse(older);
  if (offers.length > 0) {
    const open = offers.map((offer) => ({ ...offer, ending: null, pinged: true, address: NOWHERE }));
    const book = offerBooks.schema.parse({ id: save.id, lastOfferId, offers: open });
    moveTo(offerBooks, save.id, () => book);
  }
  const stories = Object.entries(save.stories).map(([story, { ballot, last, ending, found: _found, ...progress }]) => {
    if (ballot) {
      const [step = ''] = ballot.at.split('.');
      const picks = ballot.votes;
      const parts = Object.fromEntries(Object.keys(picks).map((userId) => [userId, NO_PART]));
      const gathering = { ...NO_GATHERING, seats: Object.keys(picks), picks, round: Number.parseInt(step, 36) || 0 };
      moveTo(tables, tableId(save.id, story), () => ({ ...emptyTable(save.id, story), gathering, parts }));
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

/** Version 2 gained fields as it went, so a save may lack any of those that have a default here. */
const version2 = z.looseObject({
  id: z.string(),
  orders: z.looseObject({}),
  stories: z.record(z.string(), progressSchema.extend({ movedAt: count })),
  endings: z.record(z.string(), z.array(z.string())),
  met: z.array(z.string()).default([]),
  ladles: z.array(z.looseObject({})).default([]),
  feats: z.record(z.string(), z.number()).default({}),
});

/** Moves places and endings out of the save. */
export const toVersion3: Migration = (older, moveTo) => {
  const { stories, endings: found, ...save } = version2.parse(older);
  const places = Object.entries(stories).sort(([, a], [, b]) => a.movedAt - b.movedAt);
  const endings = Object.entries(found).flatMap(([story, found]) => (found.length > 0 ? { story, found } : []));
  for (const [story, { movedAt: round, ...progress }] of places) {
    moveTo(tables, tableId(save.id, story), (table = emptyTable(save.id, story)) => {
      const before = table.gathering;
      const gathering: Gathering = {
        ...before,
        // Votes counted only at the step that they were cast for.
        ...(before.round !== round && NEW_ROUND),
        round,
        stage: progress.ending ? 'over' : 'playing',
        seats: [...new Set([save.id, ...before.seats])],
        isPrivate: progress.mode === 'private',
      };
      return { ...table, progress, gathering };
    });
  }
  if (places.length + endings.length > 0) {
    const log = { id: save.id, endings, places: places.map(([story, { ending }]) => ({ story, isOver: !!ending })) };
    moveTo(storyLogs, save.id, () => log);
  }

  const ending = sum(endings.map(({ story, found }) => (shelfHolding(story) ? 0 : found.length)));
  return {
    playedAt: 0,
    gear: {},
    using: {},
    net: null,
    weeks: [],
    expedition: null,
    ...save,
    met: [...new Set([...save.met, ...(places.length > 0 ? ['stories'] : [])])],
    ladles: save.ladles.map((part) => ({ ...part, since: 0 })),
    feats: addTo(save.feats, { ending }),
    prompted: { day: 0, about: [] },
    serials: [],
    featPeriods: {},
    zone: null,
    wages: { at: 0, minutes: 0, paid: [] },
    orders: { ...save.orders, far: null },
  };
};
