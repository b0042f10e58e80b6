// A crowd votes on every page of a serial, while somebody else fishes.
import { setTimeout } from 'node:timers/promises';
import { saving } from '../../src/engine/core/records.ts';
import { sum } from '../../src/engine/core/sum.ts';
import { type Running, serials } from '../../src/engine/serial/serials.ts';
import type { Message } from '../../src/loopback/types.ts';
import { openDatabase } from '../../src/store/open.ts';
import { Store } from '../../src/store/store.ts';
import {
  actor,
  answerIfAny,
  byProcessor,
  type Cost,
  costOf,
  manager,
  median,
  messageOf,
  serverId,
  typical,
} from '../load.ts';
import { fail, printTable, times, whole } from '../report.ts';
import { GEFFEN, newSqlite, type Rig, startRig } from '../rig.ts';
import { seed, stocked } from '../saves.ts';
import { controlsFor, pressing, send } from '../steps.ts';

const VOTERS = 2000;
const STORY = 'butler';
const ANGLER = actor(VOTERS);

/** The longest that one cast waits while this goes on, with casts sent back to back. */
async function longestCast({ discord }: Rig, meanwhile: Promise<unknown>): Promise<number> {
  let [longest, isOver] = [0, false];
  const over = meanwhile.finally(() => {
    isOver = true;
  });
  while (!isOver) {
    const sentAt = performance.now();
    await messageOf(discord.command(ANGLER, 'fish'));
    longest = Math.max(longest, performance.now() - sentAt);
  }
  await over;
  return longest;
}

export async function serial(): Promise<void> {
  const DATABASE_URL = await seed(newSqlite(), VOTERS + 1, () => stocked);
  const rig = await startRig(GEFFEN, { DATABASE_URL, PICTURES: 'off' });
  const [{ discord }, store] = [rig, new Store(await openDatabase(DATABASE_URL))];
  const stored = () => store.read(ANGLER.id, (records) => records.get(serials, serverId(0)) as Running);
  let page: Message | undefined;
  discord.messages.on('message', (message) => {
    const isPage = ['voteOnPage', 'claimEnding'].some((action) => controlsFor(message, action).length > 0);
    if (isPage && message.id >= (page?.id ?? '')) page = message;
  });
  async function pageAfter(before: Message | undefined): Promise<Message> {
    while (!page || page.id === before?.id) await setTimeout(5);
    return page;
  }
  const close = () =>
    store.update(ANGLER.id, (records) => {
      const { run, ...rest } = records.get(serials, serverId(0)) as Running;
      records.set(saving(serials, { ...rest, run: { ...run, closesAt: Date.now() + 500 } }));
    });
  const everybody = (shown: Message, action: string) =>
    costOf(rig, VOTERS, (index) => send(discord, pressing(actor(index), shown, action)), answerIfAny);

  const cast = await typical(
    5,
    () => costOf(rig, VOTERS, (index) => discord.command(actor(index), 'fish')),
    byProcessor,
  );
  const alone = await longestCast(rig, setTimeout(1000));
  const cover = await messageOf(discord.command(manager(0), 'story', { story: STORY, mode: 'daily' }));
  await messageOf(send(discord, pressing(manager(0), cover, 'startSerial')));
  const [votes, counted, closings]: [Cost[], number[], number[]] = [[], [], []];
  let shown = await pageAfter(undefined);
  while (controlsFor(shown, 'voteOnPage').length > 0) {
    votes.push(await everybody(shown, 'voteOnPage'));
    counted.push(sum((await stored()).run.today.votes));
    await close();
    const next = pageAfter(shown);
    closings.push(await longestCast(rig, next));
    shown = await next;
  }
  const claim = await everybody(shown, 'claimEnding');
  await Promise.all([rig.stop(), store.close()]);

  if (counted.some((count) => count !== VOTERS)) fail('Some votes were not counted');
  const against = ({ cpuMicros }: Cost) => times(cpuMicros / cast.cpuMicros);
  printTable(
    `A serial with ${whole(VOTERS)} voters`,
    ['Figure', 'Result', 'Goal'],
    [
      ['Fewest votes counted on a page', whole(Math.min(...counted)), whole(VOTERS)],
      ['Longest cast with nothing on, ms', alone.toFixed(1), ''],
      ['Longest cast while a page closes, ms', Math.max(...closings.slice(0, -1)).toFixed(1), '50'],
      ['Longest cast while the story ends, ms', (closings.at(-1) ?? 0).toFixed(1), '50'],
      ['A vote, against a /fish', against(median(votes, byProcessor)), '3x'],
      ['Taking a share of the ending, against a /fish', against(claim), '3x'],
    ],
  );
}
