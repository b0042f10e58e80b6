import { resolve } from 'node:path';
import type { Player } from '../../src/engine/player.ts';
import { packagePath } from '../../src/paths.ts';
import { actor, drive, type Measurement, median } from '../load.ts';
import { printTable, times, whole } from '../report.ts';
import { GEFFEN, newSqlite, SMALL_HOST, startRig } from '../rig.ts';
import { planner, seed, veteran } from '../saves.ts';

const PLAYERS = 256;
const CASTS = 3000;
const WARM_UP_ROUNDS = 5;
const ROUNDS = 15;

type Run = Measurement & { cpuMicros: number };

const enter = async (name: string, args: string[], env?: Record<string, string>) => ({
  name,
  locale: 'en-US',
  first: 0,
  ...(await startRig(args, env)),
  runs: [] as Run[],
});
type Entrant = Awaited<ReturnType<typeof enter>>;

/** Races these against the two baselines, and stops them. */
async function race(title: string, games: Entrant[]): Promise<void> {
  const floor = await enter('floor', [packagePath('bench/baselines/floor.js')]);
  const plain = await enter('plain', [packagePath('bench/baselines/plain.js')]);
  for (const { discord, first } of games) {
    await drive(PLAYERS, (index) => discord.command(actor(first + index), 'travel', { place: 'taal-lake' }));
  }

  // The bots take short turns, so that a busy moment on the machine falls on all alike. Every other round is
  // in reverse, since a turn can pay for the writes of the one before.
  const bots = [floor, plain, ...games];
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const { discord, locale, first, cpuMicros, runs } of round % 2 ? bots : bots.toReversed()) {
      const before = await cpuMicros();
      const run = await drive(CASTS, (index) =>
        discord.command({ ...actor(first + (index % PLAYERS)), locale }, 'fish'),
      );
      if (round >= 0) runs.push({ ...run, cpuMicros: ((await cpuMicros()) - before) / CASTS });
    }
  }
  await Promise.all([...new Set(bots.map(({ stop }) => stop))].map((stop) => stop()));

  const typical = (runs: Run[], figure: keyof Run) => median(runs, (run) => run[figure])[figure];
  printTable(
    title,
    ['Bot', 'A second', 'Against plain', 'Processor time each, µs', 'REST calls each'],
    bots.map(({ name, runs }) => [
      name,
      whole(1e6 / typical(runs, 'micros')),
      times(typical(plain.runs, 'micros') / typical(runs, 'micros')),
      whole(typical(runs, 'cpuMicros')),
      typical(runs, 'callsEach').toFixed(2),
    ]),
  );
}

const allWith = async (save: Player) => ({ DATABASE_URL: await seed(newSqlite(), PLAYERS, () => save) });

/** `/fish` by players who begin with no save, beside any other checkout, and then in harder cases. */
export async function casts({ against }: { against?: string }): Promise<void> {
  const geffen = await enter('Geffen', GEFFEN);
  // Each language has players of its own in the one process, since two processes differ by more than two languages do.
  const translated = ['es-ES', 'pt-BR'].map((locale, index) => ({
    ...geffen,
    name: `Geffen, ${locale}`,
    locale,
    first: (index + 1) * PLAYERS,
    runs: [],
  }));
  const rivals = against ? [await enter(against, [resolve(against, 'bin/geffen.js'), 'start'])] : [];
  await race('Casts', [geffen, ...translated, ...rivals]);
  // Apart, since a bot that has waited several seconds for its turn starts it slowly.
  await race('Harder casts', [
    await enter('On a small host', [...SMALL_HOST, ...GEFFEN]),
    await enter('Planning a rank', GEFFEN, await allWith(planner)),
    await enter('Veterans', GEFFEN, await allWith(veteran)),
  ]);
}
