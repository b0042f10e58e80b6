import { setTimeout } from 'node:timers/promises';
import { scoreIndex } from '../src/engine/leaderboard.ts';
import { openDatabase } from '../src/store/open.ts';
import { BUILT_KEY } from '../src/store/rebuild.ts';
import { median } from './load.ts';
import { printTable, times, whole } from './report.ts';
import { GEFFEN, type Rig, startRig } from './rig.ts';

const ROUNDS = 5;

/** Starts a bot as if the leaderboards' index had changed, and again once it has rebuilt it. */
export async function timeRebuild(title: string, DATABASE_URL: string, cast: (rig: Rig) => Promise<number>) {
  const { keyv } = await openDatabase(DATABASE_URL);
  const isBuilt = async () =>
    JSON.parse((await keyv.get(BUILT_KEY)) ?? '').value[scoreIndex.name] === scoreIndex.version;
  async function play() {
    const rig = await startRig(GEFFEN, { DATABASE_URL });
    const began = performance.now();
    const runs = [];
    // The first round is the warm-up.
    while (runs.length <= ROUNDS) runs.push(await cast(rig));
    while (!(await isBuilt())) await setTimeout(500);
    const seconds = (performance.now() - began) / 1000;
    await rig.stop();
    return { startMs: rig.startMs, micros: median(runs.slice(1), Number), seconds };
  }

  await keyv.set(BUILT_KEY, JSON.stringify({ value: { [scoreIndex.name]: 'older' } }));
  const [during, after] = [await play(), await play()];
  await keyv.disconnect();
  const row = (label: string, figure: 'startMs' | 'micros') => [
    label,
    whole(after[figure]),
    whole(during[figure]),
    times(during[figure] / after[figure]),
  ];
  printTable(
    title,
    ['Work', 'Index built', 'Rebuilding', 'Growth'],
    [row('Start-up, ms', 'startMs'), row('Casting, µs', 'micros'), ['The rebuild, s', '', whole(during.seconds), '']],
  );
}
