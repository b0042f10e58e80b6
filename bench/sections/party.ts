import type { Message } from '../../src/loopback/types.ts';
import { actor, answerIfAny, byProcessor, type Cost, costOf, IN_FLIGHT, median, messageOf, typical } from '../load.ts';
import { printTable, times, whole } from '../report.ts';
import { GEFFEN, newSqlite, type Rig, startRig } from '../rig.ts';
import { seed, stocked } from '../saves.ts';
import { CLOSE_VOTE, controlsFor, pressing, START, send, VOTE } from '../steps.ts';

const [FEW, MANY] = [10, 1000];
/** It has stat checks, for which the whole cast's saves are read, and endings that pay. */
const STORY = 'cake-barge';

/** A party plays the story to its end. Everybody votes on everything, and the first of them closes each vote. */
async function night(rig: Rig, first: number, size: number) {
  const { discord } = rig;
  const reader = actor(first);
  const { id } = await messageOf(discord.command(reader, 'story', { story: STORY, mode: 'party' }));
  const panel = () => discord.messages.get(id) as Message;
  const offers = (action: string) => controlsFor(panel(), action).length > 0;
  const press = (count: number, action: string, from = first, answerOf?: typeof answerIfAny) => {
    const shown = panel();
    return costOf(rig, count, (index) => send(discord, pressing(actor(from + index), shown, action)), answerOf);
  };
  const [votes, looks, closings]: [Cost[], Cost[], Cost[]] = [[], [], []];
  let last: Cost | undefined;
  await press(1, START);
  while (offers(VOTE)) {
    last = await press(1, VOTE);
    if (!offers(CLOSE_VOTE)) continue;
    votes.push(await press(size - 1, VOTE, first + 1, answerIfAny));
    looks.push(await press(Math.min(size, IN_FLIGHT), 'soFar'));
    last = await press(1, CLOSE_VOTE);
    closings.push(last);
  }
  if (!last || !offers('reread')) throw new Error('The story did not reach an ending');
  return {
    'A vote': median(votes, byProcessor),
    'So far': median(looks, byProcessor),
    'Closing a vote': median(closings, byProcessor),
    'The ending': last,
  };
}

export async function party(): Promise<void> {
  const DATABASE_URL = await seed(newSqlite(), MANY + FEW, () => stocked);
  const rig = await startRig(GEFFEN, { DATABASE_URL, PICTURES: 'off', VOTE_SECONDS: '86400' });
  const casting = () => costOf(rig, MANY, (index) => rig.discord.command(actor(index), 'fish'));
  const cast = await typical(9, casting, byProcessor);
  // The large night comes first, and so warms the bot up for the small one.
  const large = await night(rig, 0, MANY);
  const small = await night(rig, MANY, FEW);
  await rig.stop();
  printTable(
    "A story's cast",
    [
      'Work',
      `Of ${FEW}, processor µs`,
      `Of ${whole(MANY)}, processor µs`,
      'Growth',
      'Against a /fish',
      'By the clock, µs',
    ],
    Object.entries(large).map(([work, { cpuMicros, micros }]) => {
      const base = small[work as keyof typeof small].cpuMicros;
      return [
        work,
        whole(base),
        whole(cpuMicros),
        times(cpuMicros / base),
        times(cpuMicros / cast.cpuMicros),
        whole(micros),
      ];
    }),
  );
}
