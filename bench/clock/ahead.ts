// What appointments cost while they lie ahead.
import { setTimeout } from 'node:timers/promises';
import { type Table, tableId, tables } from '../../src/engine/story/table.ts';
import { openDatabase } from '../../src/store/open.ts';
import { Store } from '../../src/store/store.ts';
import { actor, median, serverId, upTo } from '../load.ts';
import { printTable, times, whole } from '../report.ts';
import { watchResident } from '../resident.ts';
import { GEFFEN, newSqlite, startRig } from '../rig.ts';
import { seedRecords } from '../saves.ts';
import { A_DAY, openVote, STORY, tableOf } from './votes.ts';

const AHEAD = 100_000;
const STARTS = 5;
const SETTLE_MS = 10_000;
const IDLE_MS = 20_000;

/** The record of a real vote that closes tomorrow. */
async function sampleTable(): Promise<Table> {
  const DATABASE_URL = newSqlite();
  const rig = await startRig(GEFFEN, { DATABASE_URL, VOTE_SECONDS: A_DAY });
  const vote = await openVote(rig.discord, 0);
  await rig.stop();
  const store = new Store(await openDatabase(DATABASE_URL));
  return store.read(vote.hostId, (records) => tableOf(vote, records)).finally(() => store.close());
}

async function databaseWith(count: number, sample: Table): Promise<string> {
  const json = JSON.stringify(sample);
  const url = await seedRecords(newSqlite(), tables, count, (index): Table => {
    const { id } = actor(index);
    const copy = JSON.parse(json.replaceAll(actor(0).id, id).replaceAll(serverId(0), serverId(index)));
    return { ...copy, id: tableId(id, STORY) };
  });
  // Or the bot would do this while it is meant to be idle.
  const store = new Store(await openDatabase(url));
  await store.rebuildIndexes();
  await store.close();
  return url;
}

async function idle(DATABASE_URL: string) {
  const rig = await startRig(GEFFEN, { DATABASE_URL });
  await setTimeout(SETTLE_MS);
  const before = await rig.cpuMicros();
  await setTimeout(IDLE_MS);
  const figures = {
    'Idle processor time, ms a second': ((await rig.cpuMicros()) - before) / IDLE_MS,
    'Idle process, MB': watchResident(rig.child).now(),
    'Idle heap, MB': await rig.liveHeap(),
  };
  await rig.stop();
  return figures;
}

export async function ahead(): Promise<void> {
  const sample = await sampleTable();
  const urls = [await databaseWith(0, sample), await databaseWith(AHEAD, sample)];
  // They start in turns and idle together, so that a busy moment on the machine falls on both alike.
  const starts = urls.map((): number[] => []);
  for (const _ of upTo(STARTS)) {
    for (const [index, DATABASE_URL] of urls.entries()) {
      const { startMs, stop } = await startRig(GEFFEN, { DATABASE_URL });
      starts[index]?.push(startMs);
      await stop();
    }
  }
  const [none = {}, many = {}] = (await Promise.all(urls.map(idle))).map(
    (figures, index): Record<string, number> => ({ 'Start-up, ms': median(starts[index] ?? [], Number), ...figures }),
  );
  printTable(
    'Appointments that lie ahead',
    ['Work', 'None', whole(AHEAD), 'Growth'],
    Object.entries(none).map(([work, before]) => {
      const after = many[work] ?? Number.NaN;
      return [work, before.toFixed(1), after.toFixed(1), times(after / before)];
    }),
  );
}
