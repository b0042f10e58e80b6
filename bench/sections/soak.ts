import { setTimeout } from 'node:timers/promises';
import { AT_ONCE, seedCrowd, startCrowd } from '../crowd.ts';
import { median } from '../load.ts';
import { fail, printTable, times, whole } from '../report.ts';
import { watchResident } from '../resident.ts';
import { GEFFEN, SMALL_HOST, startRig } from '../rig.ts';

const MINUTES = 10;
const MINUTE_MS = 60_000;
const PEOPLE = AT_ONCE * 20;
const PACE = 4;
/** Caches fill in the first minutes. The next three are then compared with the last three. */
const WARM_UP_MINUTES = 3;
const COMPARED_MINUTES = 3;
const MOST_GROWTH = 1.05;

/** A crowd at four times a person's pace, with pictures on and a small host's settings. */
export async function soak(): Promise<void> {
  const rig = await startRig([...SMALL_HOST, ...GEFFEN], {
    DATABASE_URL: await seedCrowd(PEOPLE),
    VOTE_SECONDS: String(60 / PACE),
  });
  const { samples } = watchResident(rig.child);
  const { counts, stop } = startCrowd(rig.discord, PEOPLE, PACE);
  const minutes: { counts: number[]; resident: number; peak: number; heap: number }[] = [];
  while (minutes.length < MINUTES) {
    await setTimeout(MINUTE_MS);
    const taken = samples.splice(0);
    const [resident, peak] = [median(taken, Number), Math.max(...taken)];
    minutes.push({ counts: Object.values(counts), resident, peak, heap: await rig.liveHeap() });
  }
  await stop();
  await rig.stop();
  printTable(
    'Soak, with running totals',
    ['Minute', ...Object.keys(counts), 'Live heap, MB', 'Process, median MB', 'Peak, MB'],
    minutes.map(({ counts, heap, resident, peak }, index) => [
      ...[index + 1, ...counts].map(whole),
      heap.toFixed(1),
      ...[resident, peak].map(whole),
    ]),
  );

  const growthOf = (figure: 'heap' | 'resident') => {
    const all = minutes.slice(WARM_UP_MINUTES).map((minute) => minute[figure]);
    return median(all.slice(-COMPARED_MINUTES), Number) / median(all.slice(0, COMPARED_MINUTES), Number);
  };
  const [heap, resident] = [growthOf('heap'), growthOf('resident')];
  const hasGrown = Math.max(heap, resident) > MOST_GROWTH;
  console.log(
    `${hasGrown ? 'It grew' : 'No growth'}: late against early, the live heap is ${times(heap)} and the process ${times(resident)}. Up to ${times(MOST_GROWTH)} counts as none.\n`,
  );
  const { Errors, ...reached } = counts;
  if (hasGrown || Errors > 0 || Object.values(reached).includes(0))
    fail('The soak grew, met errors or missed a kind of play');
}
