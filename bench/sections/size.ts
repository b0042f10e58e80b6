import { MAX_QUANTITY } from '../../src/engine/shop.ts';
import { STORE } from '../../src/engine/world.ts';
import type { Loopback } from '../../src/loopback/loopback.ts';
import { startPostgres } from '../../test/support/postgres.ts';
import { actor, drive, median, serverId } from '../load.ts';
import { printTable, times, whole } from '../report.ts';
import { GEFFEN, newSqlite, startRig } from '../rig.ts';
import { beginner, seed } from '../saves.ts';

const SIZES = [10_000, 1_000_000];
const COUNT = 5000;
const ROUNDS = 3;

/** Every tenth player is in the one big server. Half of those stand at the lake, and half in the store. */
const saveOf = (index: number) => ({
  ...beginner,
  id: actor(index).id,
  coins: 1 + Math.floor(Math.random() * 100_000),
  bag: { tilapia: MAX_QUANTITY },
  location: index % 20 === 0 ? beginner.location : STORE,
  servers: [serverId(index % 10 === 0 ? 0 : 1 + (index % 997))],
});

const anyone = (size: number, offset: number) => actor(Math.floor((Math.random() * size) / 20) * 20 + offset);

const WORK = {
  casting: (discord: Loopback, size: number) => discord.command(anyone(size, 0), 'fish'),
  selling: (discord: Loopback, size: number) => discord.command(anyone(size, 10), 'sell', { item: 'tilapia' }),
  leaderboard: (discord: Loopback, size: number) => discord.command(anyone(size, 0), 'leaderboard'),
};

async function compare(newDatabase: () => string, settle = () => {}): Promise<string[][]> {
  const rigs = [];
  for (const size of SIZES) {
    const DATABASE_URL = newDatabase();
    await seed(DATABASE_URL, size, saveOf);
    settle();
    rigs.push({ size, ...(await startRig(GEFFEN, { DATABASE_URL })) });
  }
  const row = (label: string, [small = 0, large = 0]: number[]) => [
    label,
    whole(small),
    whole(large),
    times(large / small),
  ];
  const rows = [
    row(
      'start-up, ms',
      rigs.map(({ startMs }) => startMs),
    ),
  ];
  for (const [label, send] of Object.entries(WORK)) {
    const runs = rigs.map((): number[] => []);
    // The sizes take turns. Round 0 is the warm-up.
    for (let round = 0; round <= ROUNDS; round++) {
      for (const [index, { discord, size }] of rigs.entries()) {
        const { micros } = await drive(COUNT, () => send(discord, size));
        if (round > 0) runs[index]?.push(micros);
      }
    }
    rows.push(
      row(
        `${label}, µs`,
        runs.map((each) => median(each, Number)),
      ),
    );
  }
  await Promise.all(rigs.map(({ stop }) => stop()));
  return rows;
}

export async function size(): Promise<void> {
  const print = (name: string, rows: string[][]) =>
    printTable(`Size on ${name}`, ['Work', ...SIZES.map((size) => `${whole(size)} saves`), 'Growth'], rows);
  print('SQLite', await compare(newSqlite));
  const postgres = await startPostgres();
  try {
    // The checkpoint keeps the writing-out of the seed from being charged to the game.
    print('PostgreSQL', await compare(postgres.newDatabase, () => void postgres.sql('CHECKPOINT')));
  } finally {
    postgres.stop();
  }
}
