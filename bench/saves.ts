import { loadContent } from '../src/content/load.ts';
import { dayOf } from '../src/engine/core/calendar.ts';
import type { Identified, Kind } from '../src/engine/core/records.ts';
import { newPlayer, type Player } from '../src/engine/player.ts';
import { players } from '../src/engine/saves/players.ts';
import { MAX_SERVERS } from '../src/engine/server/visits.ts';
import { standingIn } from '../src/engine/week.ts';
import { INDEX_VALUE, setAll } from '../src/store/database.ts';
import { encode, keyOf } from '../src/store/format.ts';
import { indexChanges } from '../src/store/indexes.ts';
import { openDatabase } from '../src/store/open.ts';
import { noteUpgraded } from '../src/store/upgrade.ts';
import { actor, serverId, upTo } from './load.ts';

export const content = await loadContent();

const each = <Value>(entries: readonly { id: string }[], value: Value) =>
  Object.fromEntries(entries.map(({ id }) => [id, value]));

/** A few casts in. Their best fish is out of reach, so that a timed cast is an ordinary one and sets no record. */
export const beginner: Player = {
  ...newPlayer('', 0),
  location: 'taal-lake',
  coins: 500,
  bag: { tilapia: 9 },
  journal: each(
    content.fish.all.filter(({ water }) => water === 'taal-lake'),
    { count: 5, best: 9999 },
  ),
  servers: [{ id: serverId(0), name: 'Player' }],
};

/** A beginner who can afford to try everything, and whose casts are ordinary ones at any water. */
export const stocked: Player = {
  ...beginner,
  coins: 50_000,
  bag: each(content.items.all, 20),
  journal: each(content.fish.all, { count: 5, best: 999_999 }),
};

/** Has no reward to claim and nothing to be shown, so each cast's blue button plans their way to a rank. */
export const planner: Player = {
  ...beginner,
  claimed: content.achievements.all.map(({ id }) => id),
  met: ['orders'],
  orders: { ...beginner.orders, days: [{ day: dayOf(Date.now()), filled: [0] }] },
};

/** Every item, species and piece of gear, nearly every rank and achievement, and as many servers as a save holds. */
export const veteran: Player = {
  ...beginner,
  coins: 5_000_000,
  bag: each(content.items.all, 5000),
  brewed: each(content.potions.all, 400),
  journal: each(content.fish.all, { count: 9000, best: 999_999_999, record: { server: serverId(0), at: 1 } }),
  character: {
    name: 'Player',
    level: 60,
    xp: 0,
    health: 100,
    stats: { might: 25, wits: 25, charm: 25 },
    buffs: {},
    restingSince: null,
    lastEncounterAt: 0,
    wins: 900,
  },
  gear: each(content.gear.all, 1),
  using: Object.fromEntries(content.gear.all.map(({ kind, id }) => [kind, id])),
  net: { water: 'taal-lake', setAt: 0, holds: 100 },
  met: [...content.places.all, ...content.gear.all].map(({ id }) => id),
  claimed: content.achievements.all.slice(1).map(({ id }) => id),
  avatar: { rank: 18, powers: { water: 5, fire: 5, earth: 3, air: 5 } },
  servers: Array.from({ length: MAX_SERVERS }, (_, index) => ({
    id: serverId(MAX_SERVERS - 1 - index),
    name: 'Player',
  })),
  handled: Array.from({ length: 8 }, (_, index) => serverId(index)),
};

/** With points on the week's board of the first server. */
export function withPoints(save: Player, effort: number): Player {
  return { ...save, weeks: [{ ...standingIn(serverId(0), save, Date.now()), effort }] };
}

/** Fills a database quickly with new records of one kind, and their indexes. */
export async function seedRecords<Value extends Identified>(
  url: string,
  kind: Kind<Value>,
  count: number,
  recordOf: (index: number) => Value,
): Promise<string> {
  const database = await openDatabase(url);
  for (let start = 0; start < count; start += 5000) {
    const records = upTo(Math.min(5000, count - start)).map((index) => recordOf(start + index));
    const entries = records.flatMap((record) => [
      { key: keyOf(kind, record.id), value: encode(kind, record) },
      ...indexChanges(kind, undefined, record).addKeys.map((key) => ({ key, value: INDEX_VALUE })),
    ]);
    await database.transaction('write', () => setAll(database.keyv, entries));
  }
  await noteUpgraded(database);
  await database.keyv.disconnect();
  return url;
}

/** Fills an empty database with the entries that the first actors' play would have made. */
export const seed = (url: string, count: number, saveOf: (index: number) => Player) =>
  seedRecords(url, players, count, (index) => ({ ...saveOf(index), id: actor(index).id }));
