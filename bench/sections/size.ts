import { MAX_QUANTITY } from '../../src/engine/core/amount.ts';
import { saving } from '../../src/engine/core/records.ts';
import { cast } from '../../src/engine/fishing.ts';
import { playerOf, players } from '../../src/engine/saves/players.ts';
import { SHOP } from '../../src/engine/world.ts';
import { openDatabase } from '../../src/store/open.ts';
import { Store } from '../../src/store/store.ts';
import { startPostgres } from '../../test/support/postgres.ts';
import { actor, drive, inLanes, median, serverId } from '../load.ts';
import { timeRebuild } from '../rebuild.ts';
import { printTable, times, whole } from '../report.ts';
import { GEFFEN, newSqlite, type Rig, startRig } from '../rig.ts';
import { beginner, content, seed } from '../saves.ts';

const LARGE = 1_000_000;
const SIZES = [10_000, LARGE];
const COUNT = 5000;
const ROUNDS = 3;
const tuning = { castCooldownMs: 0, encounterCooldownMs: 0, tradeMinAgeMs: 0, voteMs: 60_000 };

type World = Rig & { size: number; store: Store };

/** Every tenth player is in the one big server. Half of those stand at the lake, and half in the store. */
const saveOf = (index: number) => ({
  ...beginner,
  id: actor(index).id,
  coins: 1 + Math.floor(Math.random() * 100_000),
  bag: { tilapia: MAX_QUANTITY },
  location: index % 20 === 0 ? beginner.location : SHOP,
  servers: [{ id: serverId(index % 10 === 0 ? 0 : 1 + (index % 997)), name: 'Player' }],
});

const anyone = (size: number, offset: number) => actor(Math.floor((Math.random() * size) / 20) * 20 + offset);

const typing =
  (offset: number, line: string, values = {}) =>
  async ({ discord, size }: Pick<World, 'discord' | 'size'>) =>
    (await drive(COUNT, () => discord.command(anyone(size, offset), line, values))).micros;

/** With no Discord in the way, this shows what the database itself can take. */
async function castInStore({ store, size }: World): Promise<number> {
  let sent = 0;
  const started = performance.now();
  await inLanes(async () => {
    while (sent++ < COUNT) {
      const { id } = anyone(size, 0);
      await store.update(id, (records) => {
        const context = { content, tuning, random: Math.random, now: Date.now(), records, ownerId: id };
        records.set(saving(players, cast.run(playerOf(id, context), { bait: false }, context).player));
      });
    }
  });
  return ((performance.now() - started) * 1000) / COUNT;
}

const WORK: Record<string, (world: World) => Promise<number>> = {
  'Start-up, ms': async ({ startMs }) => startMs,
  'Casting, µs': typing(0, 'fish'),
  'Selling, µs': typing(10, 'sell', { item: 'tilapia' }),
  'Leaderboard, µs': typing(0, 'leaderboard'),
  'Casting in the store alone, µs': castInStore,
};

/** Resolves to the URL of the largest database. */
async function compare(name: string, newDatabase: () => string, settle = () => {}): Promise<string> {
  const worlds: World[] = [];
  let DATABASE_URL = '';
  for (const size of SIZES) {
    DATABASE_URL = newDatabase();
    await seed(DATABASE_URL, size, saveOf);
    settle();
    worlds.push({
      size,
      ...(await startRig(GEFFEN, { DATABASE_URL })),
      store: new Store(await openDatabase(DATABASE_URL)),
    });
  }
  const rows = [];
  for (const [label, time] of Object.entries(WORK)) {
    const runs = worlds.map((): number[] => []);
    // The sizes take turns. The first round is the warm-up.
    for (let round = 0; round <= ROUNDS; round++) {
      for (const [index, world] of worlds.entries()) runs[index]?.push(await time(world));
    }
    const [small = 0, large = 0] = runs.map((each) => median(each.slice(1), Number));
    rows.push([label, whole(small), whole(large), times(large / small)]);
  }
  await Promise.all(worlds.flatMap(({ stop, store }) => [stop(), store.close()]));
  printTable(`Size on ${name}`, ['Work', ...SIZES.map((size) => `${whole(size)} saves`), 'Growth'], rows);
  return DATABASE_URL;
}

export async function size(): Promise<void> {
  const largest = await compare('SQLite', newSqlite);
  await timeRebuild(`Rebuilding an index of ${whole(LARGE)} saves on SQLite`, largest, ({ discord }) =>
    typing(0, 'fish')({ discord, size: LARGE }),
  );
  const postgres = await startPostgres();
  try {
    // The checkpoint keeps the writing-out of the seed from being charged to the game.
    await compare('PostgreSQL', postgres.newDatabase, () => void postgres.sql('CHECKPOINT'));
  } finally {
    postgres.stop();
  }
}
