import { setTimeout } from 'node:timers/promises';
import { shelfStoryId } from '../../src/engine/story/shelf/ids.ts';
import { MAX_DRAFTS } from '../../src/engine/story/shelf/submitting.ts';
import type { Message } from '../../src/loopback/types.ts';
import { openDatabase } from '../../src/store/open.ts';
import { Store } from '../../src/store/store.ts';
import {
  actor,
  byProcessor,
  type Cost,
  costOf,
  drive,
  inLanes,
  manager,
  messageOf,
  percentile,
  serverId,
  textOf,
  typical,
  upTo,
} from '../load.ts';
import { growthRow, printTable, times, whole } from '../report.ts';
import { GEFFEN, newSqlite, type Rig, startRig } from '../rig.ts';
import { costOfRoute, type Route } from '../routes.ts';
import { pressing, send, VOTE } from '../steps.ts';
import { LONGEST, longStory, longTwine, shelfWith, storedStory } from '../stories.ts';

const SHELVES = 10_000;
const FULL = 50;
const READERS = 640;

const ROUTES: Record<string, Route> = {
  'Listing a full shelf': { line: 'story' },
  'A typo in its autocomplete': { line: 'story', focused: 'story', values: { story: 'tlapia' } },
  '`/server`': { line: 'server' },
  'Its stories': { line: 'server', presses: ['submissions'] },
  'Reviewing one': { line: 'server', presses: ['submissions', 'review'] },
  'A page of its text': { line: 'server', presses: ['submissions', 'review', 'transcript'] },
};

/** The first server's shelf is full of the longest stories, and each of the others has a short one. */
async function stock(url: string): Promise<void> {
  const store = new Store(await openDatabase(url));
  const [long, short] = [storedStory(longStory(LONGEST)), storedStory(longStory(10))];
  await inLanes(SHELVES, (index) => {
    const [id, author] = [serverId(index), actor(index).id];
    const shelf =
      index === 0 ? shelfWith(long, id, author, FULL, MAX_DRAFTS.server) : shelfWith(short, id, author, 1, 0);
    return store.update(author, (draft) => draft.set(...shelf));
  });
  await store.rebuildIndexes();
  await store.close();
}

function idle(DATABASE_URL: string) {
  async function start() {
    const rig = await startRig(GEFFEN, { DATABASE_URL, PICTURES: 'off' });
    const megabytes = await rig.liveHeap();
    await rig.stop();
    return { ms: rig.startMs, megabytes };
  }
  return typical(3, start, ({ ms }) => ms);
}

/** One player's waits, in ms, as they cast again and again until the work is done. */
async function waitsDuring({ discord }: Rig, work: Promise<unknown>): Promise<number[]> {
  const waits: number[] = [];
  let isDone = false;
  async function cast() {
    while (!isDone) {
      const began = performance.now();
      await discord.command(actor(0), 'fish').answer;
      waits.push(performance.now() - began);
    }
  }
  await Promise.all([
    cast(),
    work.finally(() => {
      isDone = true;
    }),
  ]);
  return waits;
}

async function play(rig: Rig) {
  const { discord } = rig;
  await drive(READERS, (index) => discord.command(actor(index), 'travel', { place: 'taal-lake' }));
  const casting = () => costOf(rig, READERS * 2, (index) => discord.command(actor(index % READERS), 'fish'));
  const cast = await typical(5, casting, byProcessor);
  const rows: [string, Cost][] = [['A cast', cast]];
  for (const [name, story] of Object.entries({ Butler: 'butler', 'the longest story': shelfStoryId(serverId(0), 0) })) {
    const open = (index: number) => discord.command(actor(index), 'story', { story });
    const opening = await typical(1, () => costOf(rig, READERS, open), byProcessor);
    const panels = await Promise.all(upTo(READERS).map((index) => messageOf(open(index))));
    const choose = (index: number) => send(discord, pressing(actor(index), panels[index] as Message, VOTE));
    rows.push([`Opening ${name}`, opening], [`A choice in ${name}`, await costOf(rig, READERS, choose)]);
  }
  for (const [name, route] of Object.entries(ROUTES)) {
    const time = () => costOfRoute(rig, READERS / 2, route, (lane) => manager(READERS + lane));
    rows.push([name, await typical(3, time, byProcessor)]);
  }
  return rows.map(([name, { cpuMicros, micros }]) => [
    name,
    whole(cpuMicros),
    times(cpuMicros / cast.cpuMicros),
    whole(micros),
  ]);
}

export async function shelves(): Promise<void> {
  const DATABASE_URL = newSqlite();
  await stock(DATABASE_URL);
  const [none, many] = [await idle(newSqlite()), await idle(DATABASE_URL)];
  printTable(
    'Shelves',
    ['Work', 'None', `${whole(SHELVES)} shelves`, 'Growth'],
    [
      growthRow('Start-up, ms', none.ms, many.ms),
      ['Idle heap, MB', none.megabytes.toFixed(1), many.megabytes.toFixed(1), times(many.megabytes / none.megabytes)],
    ],
  );

  const rig = await startRig(GEFFEN, { DATABASE_URL, PICTURES: 'off' });
  printTable('A full shelf', ['Work', 'Processor µs', 'Against a cast', 'By the clock, µs'], await play(rig));
  // To a shelf that has room.
  const upload = (index: number, name: string, bytes: string) => async () => {
    const author = { ...actor(index), guildId: serverId(1) };
    const answer = await rig.discord.command(author, 'submit', { file: { name, bytes } }).answer;
    if (!textOf(answer).includes('saved as a draft')) throw new Error(textOf(answer));
  };
  const rows = [];
  for (const [name, work] of Object.entries({
    Nothing: () => setTimeout(2000),
    'A story of 10 passages': upload(1, 'short.yaml', longStory(10)),
    'The longest that a shelf takes': upload(2, 'long.yaml', longStory(LONGEST)),
    'A Twine story of 300 passages': upload(3, 'long.twee', longTwine(300)),
  })) {
    const began = performance.now();
    const waits = await waitsDuring(rig, work());
    const at = (share: number) => percentile(waits, share).toFixed(1);
    rows.push([name, whole(performance.now() - began), at(0.5), at(0.99), at(1)]);
  }
  await rig.stop();
  printTable(
    "Another player's casts during an upload",
    ['Sent in', 'Answered in, ms', 'p50, ms', 'p99, ms', 'Longest, ms'],
    rows,
  );
}
