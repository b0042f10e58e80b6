// Thousands of votes fall due in one second, with no token at hand, while other people fish.
import { setTimeout } from 'node:timers/promises';
import { saving } from '../../src/engine/core/records.ts';
import { tables } from '../../src/engine/story/table.ts';
import { Loopback } from '../../src/loopback/loopback.ts';
import { openDatabase } from '../../src/store/open.ts';
import { Store } from '../../src/store/store.ts';
import { actor, drive, inLanes, messageOf, percentile } from '../load.ts';
import { fail, printTable, times, whole } from '../report.ts';
import { GEFFEN, startRig } from '../rig.ts';
import { beginner, seed } from '../saves.ts';
import { A_DAY, openVote, showsResult, tableOf, type Vote } from './votes.ts';

const VOTES = 5000;
const PERMITTED_A_SECOND = 50;
/** Some 150 people, who each press every three seconds. */
const CASTS_A_SECOND = 50;
const CASTERS = 150;
const WARM_UP_CASTS = 3000;
/** Casts are timed alone for this long before the rush, and again after it, when any second edit would also be seen. */
const QUIET_MS = 15_000;
/** For writing the votes' common deadline. */
const SET_UP_MS = 10_000;
const LONGEST_MS = 300_000;

interface Cast {
  at: number;
  ms: number;
}

/** A bot opens the votes and stops, so that the next one has none of their tokens. */
async function openVotes(discord: Loopback, DATABASE_URL: string): Promise<Vote[]> {
  const rig = await startRig(GEFFEN, { DATABASE_URL, VOTE_SECONDS: A_DAY, PICTURES: 'off' }, discord);
  const votes: Vote[] = [];
  await inLanes(VOTES, async (index) => votes.push(await openVote(discord, CASTERS + index)));
  await rig.stop();
  return votes;
}

/** Stores the votes as if all had begun within this second. Otherwise the bot would give each its time again first. */
async function beginTogether(votes: Vote[], url: string, voteMs: number): Promise<number> {
  const store = new Store(await openDatabase(url));
  const now = Date.now();
  await inLanes(votes.length, (index) => {
    const [vote, beganAt] = [votes[index] as Vote, now + (index % 1000)];
    const timing = { beganAt, openedAt: beganAt, closesAt: beganAt + voteMs, dueAt: beganAt + voteMs };
    return store.update(vote.hostId, (draft) => {
      const table = tableOf(vote, draft);
      draft.set(saving(tables, { ...table, gathering: { ...table.gathering, ...timing } }));
    });
  });
  await store.close();
  return now + voteMs;
}

/** Notes when each vote's message is given its result. */
function watchResults(discord: Loopback, votes: Vote[]): Map<Vote, number> {
  const byMessage = new Map(votes.map((vote) => [vote.panel.id, vote]));
  const results = new Map<Vote, number>();
  discord.intercept = (request, proceed) => {
    const vote = byMessage.get(request.path.split('/').at(-1) ?? '');
    if (!vote) return proceed();
    // The stand-in keeps only its latest messages, and the casts have pushed this one out.
    discord.messages.restore(vote.panel);
    const response = proceed();
    if (showsResult(vote, discord.messages.get(vote.panel.id) ?? vote.panel)) results.set(vote, Date.now());
    return response;
  };
  return results;
}

/** Casts on a timetable, however slow the answers. */
async function castUntil(discord: Loopback, isOver: () => boolean): Promise<Cast[]> {
  const began = performance.now();
  const casts: Promise<Cast>[] = [];
  for (let index = 0; !isOver(); index++) {
    await setTimeout(Math.max(0, began + ((index + Math.random()) * 1000) / CASTS_A_SECOND - performance.now()));
    const [at, sentAt] = [Date.now(), performance.now()];
    const answer = messageOf(discord.command(actor(index % CASTERS), 'fish'));
    casts.push(answer.then(() => ({ at, ms: performance.now() - sentAt })));
  }
  return Promise.all(casts);
}

export async function rush(where: string, url: string): Promise<void> {
  const discord = await Loopback.start();
  const DATABASE_URL = await seed(url, CASTERS, () => beginner);
  const votes = await openVotes(discord, DATABASE_URL);
  const voteMs = SET_UP_MS + QUIET_MS;
  const rig = await startRig(GEFFEN, { DATABASE_URL, VOTE_SECONDS: String(voteMs / 1000) }, discord);
  await drive(WARM_UP_CASTS, (index) => discord.command(actor(index % CASTERS), 'fish'));
  const results = watchResults(discord, votes);
  const dueAt = await beginTogether(votes, DATABASE_URL, voteMs);
  const endedAt = () => (results.size < VOTES ? dueAt + LONGEST_MS : Math.max(...results.values()));
  const casts = await castUntil(discord, () => Date.now() > endedAt() + QUIET_MS);
  await rig.stop();
  await discord.close();

  const { requests } = discord.channels;
  const limited = requests.filter(({ status }) => status === 429).length;
  if (results.size < VOTES || requests.length > VOTES) fail('Some results did not go out exactly once');
  const end = endedAt();
  const rate = (results.size * 1000) / (end - dueAt);
  printTable(
    `${whole(VOTES)} votes due in one second, on ${where}`,
    ['Results shown', 'Requests', '429s', 'Seconds', 'A second', 'Of what Discord permits', 'Goal, at least'],
    [
      [
        ...[results.size, requests.length, limited, (end - dueAt) / 1000].map(whole),
        rate.toFixed(1),
        `${whole((100 * rate) / PERMITTED_A_SECOND)}%`,
        '90%',
      ],
    ],
  );

  const between = (from: number, to: number) => casts.flatMap(({ at, ms }) => (at >= from && at < to ? ms : []));
  const alone = [...between(dueAt - QUIET_MS, dueAt), ...between(end, end + QUIET_MS)];
  printTable(
    `${CASTS_A_SECOND} casts a second meanwhile, on ${where}`,
    ['When', 'Casts', 'p50, ms', 'p99, ms', 'Longest, ms', 'p99 against alone'],
    Object.entries({
      'Alone, before and after': alone,
      'While the results go out': between(dueAt, end),
      [`In the first ${QUIET_MS / 1000} s of that`]: between(dueAt, dueAt + QUIET_MS),
    }).map(([when, waits]) => [
      when,
      whole(waits.length),
      ...[0.5, 0.99, 1].map((share) => percentile(waits, share).toFixed(1)),
      times(percentile(waits, 0.99) / percentile(alone, 0.99)),
    ]),
  );
}
