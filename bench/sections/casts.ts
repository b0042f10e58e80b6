import { packagePath } from '../../src/paths.ts';
import { actor, drive, type Measurement, median } from '../load.ts';
import { printTable, times, whole } from '../report.ts';
import { GEFFEN, startRig } from '../rig.ts';

const PLAYERS = 256;
const CASTS = 10_000;
const ROUNDS = 5;

/** `/fish` beside the two baselines, by players who begin with no save. */
export async function casts(): Promise<void> {
  const enter = async (name: string, args: string[]) => ({
    name,
    ...(await startRig(args)),
    runs: [] as Measurement[],
  });
  const floor = await enter('floor', [packagePath('bench/baselines/floor.ts')]);
  const plain = await enter('plain', [packagePath('bench/baselines/plain.ts')]);
  const geffen = await enter('Geffen', GEFFEN);
  const bots = [floor, plain, geffen];
  await drive(PLAYERS, (index) => geffen.discord.command(actor(index), 'travel', { place: 'taal-lake' }));

  // The bots take turns, so that a busy moment on the machine falls on all alike. Round 0 is the warm-up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { discord, runs } of bots) {
      const run = await drive(CASTS, (index) => discord.command(actor(index % PLAYERS), 'fish'));
      if (round > 0) runs.push(run);
    }
  }
  await Promise.all(bots.map(({ stop }) => stop()));

  const typical = (runs: Measurement[]) => median(runs, ({ micros }) => micros);
  printTable(
    'Casts',
    ['Bot', 'A second', 'Against plain', 'REST calls each'],
    bots.map(({ name, runs }) => {
      const { micros, callsEach } = typical(runs);
      return [name, whole(1e6 / micros), times(typical(plain.runs).micros / micros), callsEach.toFixed(2)];
    }),
  );
}
