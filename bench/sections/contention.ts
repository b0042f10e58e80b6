import { setTimeout } from 'node:timers/promises';
import { players } from '../../src/engine/saves/players.ts';
import { flatten } from '../../src/loopback/limits.ts';
import type { Exchange } from '../../src/loopback/types.ts';
import { openDatabase } from '../../src/store/open.ts';
import { Store } from '../../src/store/store.ts';
import { startPostgres } from '../../test/support/postgres.ts';
import { atDistance } from '../distance.ts';
import { actor, isResult, median } from '../load.ts';
import { printTable, times, whole } from '../report.ts';
import { GEFFEN, type Rig, startRig } from '../rig.ts';
import { beginner, content, seed } from '../saves.ts';

const PROCESSES = 4;
const A_SECOND = 400;
/** Each caster, and each voter, acts once a second. */
const CROWD = A_SECOND;
const ROUND_SECONDS = 2;
const WARM_UP_ROUNDS = 2;
const ROUNDS = 7;
const READER = 2 * CROWD;

type Send = (index: number) => Exchange;

/** Sends on a timetable, however slow the answers, and gives each one's wait in ms until it was acknowledged. */
async function steadily(send: Send): Promise<number[]> {
  const began = performance.now();
  const waits: Promise<number>[] = [];
  for (let index = 0; index < A_SECOND * ROUND_SECONDS; index++) {
    const early = began + (index * 1000) / A_SECOND - performance.now();
    if (early > 0) await setTimeout(early);
    const sentAt = performance.now();
    waits.push(send(index).acknowledged.then(() => performance.now() - sentAt));
  }
  return Promise.all(waits);
}

const percentile = (waits: number[], share: number) =>
  waits.toSorted((a, b) => a - b)[Math.floor(waits.length * share)] ?? Number.NaN;

/** Shows one reader's story through this bot, and returns the way to vote on it there. */
async function openVote({ discord }: Rig): Promise<Send> {
  const story = content.stories.all[0]?.id ?? '';
  const answer = await discord.command(actor(READER), 'story', { story, mode: 'party' }).answer;
  if (!('message' in answer)) throw new Error('The story did not open');
  const choices = flatten(answer.message.components).flatMap(({ custom_id }) =>
    custom_id?.includes(':choose:') ? custom_id : [],
  );
  // A voter changes their mind every time, so that every press changes the record.
  return (index) => {
    const choice = choices[Math.floor(index / CROWD) % choices.length] ?? '';
    return discord.press(actor(CROWD + (index % CROWD)), answer.message, choice);
  };
}

async function measure(where: string, directUrl: string, DATABASE_URL: string): Promise<string[][]> {
  await seed(directUrl, READER + 1, (index) => ({ ...beginner, id: actor(index).id }));
  const store = new Store(await openDatabase(directUrl));
  const rigs: Rig[] = [];
  const voting: Send[] = [];
  while (rigs.length < PROCESSES) rigs.push(await startRig(GEFFEN, { DATABASE_URL, PICTURES: 'off' }));
  for (const rig of rigs) voting.push(await openVote(rig));
  const casting = (first: number) =>
    rigs.map(
      ({ discord }): Send =>
        (index) =>
          discord.command(actor(first + (index % CROWD)), 'fish'),
    );

  /** The casts' waits and those of the other work, and how many of either were refused, unanswered or not saved. */
  async function round(beside: Send[] | undefined) {
    const sent: Exchange[] = [];
    const failed = new Set<Exchange>();
    const through = (bots: Send[]) =>
      steadily((index) => {
        const exchange = (bots[index % PROCESSES] as Send)(index);
        sent.push(exchange);
        // A vote that is overtaken by a newer one is only acknowledged, so its answer never comes.
        void exchange.answer.then((answer) => isResult(answer) || failed.add(exchange));
        return exchange;
      });
    const [casts, others] = await Promise.all([through(casting(0)), beside ? through(beside) : []]);
    const isSaved = ({ id, actor }: Exchange) =>
      store.read(actor.id, (records) => records.get(players, actor.id)?.handled.includes(id));
    await Promise.all(sent.map(async (exchange) => (await isSaved(exchange)) || failed.add(exchange)));
    return { casts, others, failed: failed.size };
  }

  const loads = Object.entries({ nothing: undefined, 'as many casts': casting(CROWD), 'a hot record': voting }).map(
    ([name, beside]) => ({ name, beside, runs: [] as Awaited<ReturnType<typeof round>>[] }),
  );
  for (let count = 0; count < WARM_UP_ROUNDS + ROUNDS; count++) {
    for (const { beside, runs } of loads) runs.push(await round(beside));
  }
  await Promise.all([store.close(), ...rigs.map(({ stop }) => stop())]);

  const figures = loads.map(({ name, runs }) => {
    const typical = (of: 'casts' | 'others', share: number) =>
      median(
        runs.slice(WARM_UP_ROUNDS).map((run) => percentile(run[of], share)),
        Number,
      );
    const failed = runs.reduce((total, run) => total + run.failed, 0);
    if (failed > 0) process.exitCode = 1;
    return { name, p50: typical('casts', 0.5), p99: typical('casts', 0.99), other: typical('others', 0.99), failed };
  });
  return figures.map(({ name, p50, p99, other, failed }) => [
    where,
    name,
    p50.toFixed(1),
    p99.toFixed(1),
    times(p99 / (figures[0]?.p99 ?? Number.NaN)),
    other ? other.toFixed(1) : '',
    whole(failed),
  ]);
}

/** Four bots on one PostgreSQL take casts: alone, beside more casts, and beside votes that all change one record. */
export async function contention(): Promise<void> {
  const postgres = await startPostgres();
  try {
    const [near, far] = [postgres.newDatabase(), postgres.newDatabase()];
    const proxy = await atDistance(far, 4);
    const rows = [...(await measure('local', near, near)), ...(await measure('4 ms away', far, proxy.url))];
    proxy.close();
    printTable(
      'Contention',
      ['PostgreSQL', 'Casts beside', 'p50, ms', 'p99, ms', 'Against alone', "The others' p99, ms", 'Failed'],
      rows,
    );
  } finally {
    postgres.stop();
  }
}
