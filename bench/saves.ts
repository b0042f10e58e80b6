import { loadContent } from '../src/content/load.ts';
import { seededRandom } from '../src/engine/core/random.ts';
import { MAX_SERVERS } from '../src/engine/leaderboard.ts';
import { newPlayer, type Player } from '../src/engine/player.ts';
import { isLocked, readingOf } from '../src/engine/story/reading.ts';
import { INDEX_VALUE, setAll } from '../src/store/database.ts';
import { encode, keyOf } from '../src/store/format.ts';
import { indexChanges } from '../src/store/indexes.ts';
import { openDatabase } from '../src/store/open.ts';
import { serverId } from './load.ts';

export const content = await loadContent();
const tuning = { castCooldownMs: 0, encounterCooldownMs: 0, tradeMinAgeMs: 0 };
const random = seededRandom(1);

/** The save after these deeds. */
export function after(player: Player, ...deeds: Deed[]): Player {
  return deeds.reduce((before, deed) => {
    const outcome = act(before, deed, { content, tuning, random, now: Date.now() });
    if ('refusal' in outcome) throw new Error(`${deed.type} was refused: ${outcome.refusal.code}`);
    return outcome.player;
  }, player);
}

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

function readToTheEnd(reader: Player, id: string): Player {
  const story = content.stories.get(id);
  let player = after(reader, { type: 'read', story: id, mode: null });
  for (let reading = readingOf(player, story); !reading.progress.ending; reading = readingOf(player, story)) {
    const choice = reading.choices.findIndex((option) => !isLocked(option, player));
    player = after(player, { type: 'choose', story: id, at: reading.at, choice });
  }
  return player;
}

/** Every item, species and story, nearly every rank and achievement, and as many servers as a save holds. */
export const veteran: Player = content.stories.all.reduce(
  (player, { id }) => readToTheEnd(player, id),
  after(
    {
      ...beginner,
      coins: 5_000_000,
      bag: each(content.items.all, 5000),
      brewed: each(content.potions.all, 400),
      journal: each(content.fish.all, { count: 9000, best: 999_999 }),
      claimed: content.achievements.all.slice(1).map(({ id }) => id),
      avatar: { rank: 18, powers: { water: 5, fire: 5, earth: 3, air: 5 } },
      servers: Array.from({ length: MAX_SERVERS }, (_, index) => ({
        id: serverId(MAX_SERVERS - 1 - index),
        name: 'Player',
      })),
      handled: Array.from({ length: 8 }, (_, index) => serverId(index)),
    },
    { type: 'name', name: 'Old Hand' },
  ),
);

/** Fills an empty database quickly, with the entries that play would have made. */
export async function seed(url: string, count: number, saveOf: (index: number) => Player): Promise<void> {
  const database = await openDatabase(url);
  for (let start = 0; start < count; start += 5000) {
    const players = Array.from({ length: Math.min(5000, count - start) }, (_, index) => saveOf(start + index));
    const entries = players.flatMap((player) => [
      { key: keyOf(player.id), value: encode(player) },
      ...indexChanges(undefined, player).addKeys.map((key) => ({ key, value: INDEX_VALUE })),
    ]);
    await database.transaction('write', () => setAll(database.keyv, entries));
  }
  await database.keyv.disconnect();
}
