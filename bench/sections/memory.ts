import { setTimeout } from 'node:timers/promises';
import { gain } from '../../src/engine/bag.ts';
import { pick } from '../../src/engine/core/random.ts';
import { flatten } from '../../src/loopback/limits.ts';
import type { Answer, Exchange } from '../../src/loopback/types.ts';
import { actor, drive, IN_FLIGHT, inLanes, textOf } from '../load.ts';
import { printTable, whole } from '../report.ts';
import { GEFFEN, newSqlite, type Rig, startRig } from '../rig.ts';
import { beginner, seed, veteran } from '../saves.ts';

const PROBED = ['--max-old-space-size=256', '--expose-gc', ...GEFFEN];
const SOAK_MINUTES = 10;
const SOAK_PLAYERS = IN_FLIGHT * 80;

async function megabytes(rig: Rig): Promise<string[]> {
  const { heapUsed, rss } = await rig.memoryUsage();
  return [(heapUsed / 1e6).toFixed(1), whole(rss / 1e6)];
}

/** Each player is new, and travels and casts once. */
export async function memory(): Promise<void> {
  const rig = await startRig(PROBED, { PICTURES: 'off' });
  const rows = [];
  for (let seen = 0; seen < 200_000; seen += 20_000) {
    await drive(20_000, (index) => rig.discord.command(actor(seen + index), 'travel', { place: 'taal-lake' }));
    await drive(20_000, (index) => rig.discord.command(actor(seen + index), 'fish'));
    if (seen === 0 || seen === 180_000) rows.push([whole(seen + 20_000), ...(await megabytes(rig))]);
  }
  await rig.stop();
  printTable('Memory', ['Different players', 'Live heap, MB', 'Process, MB'], rows);
}

/** Sessions of random play: a command, then presses on whatever it shows, some of them by a friend. */
export async function soak(): Promise<void> {
  const DATABASE_URL = newSqlite();
  await seed(DATABASE_URL, SOAK_PLAYERS, (index) => ({
    ...(index % 10 ? gain(beginner, { coins: 9000 }) : veteran),
    id: actor(index).id,
  }));
  const rig = await startRig(PROBED, { DATABASE_URL });
  const { discord } = rig;
  const counts = { sent: 0, unanswered: 0, errors: 0, pictures: 0 };
  const lines = discord.commands
    .filter(({ name, options }) => name !== 'data' && !options?.[0]?.required)
    .map(({ name }) => name);
  const anyone = () => actor(Math.floor(Math.random() * SOAK_PLAYERS));

  async function outcomeOf(exchange: Exchange): Promise<Answer> {
    const answer = await exchange.answer;
    counts.sent++;
    counts.unanswered += Number(answer.kind === 'unanswered');
    counts.errors += Number(textOf(answer).includes('⚠️'));
    counts.pictures += Number('message' in answer && answer.message.files.length > 0);
    return answer;
  }

  async function session(): Promise<void> {
    const [player, friend, line] = [anyone(), anyone(), pick(Math.random, lines)];
    let answer = await outcomeOf(discord.command(player, line, line === 'trade' ? { friend, give: 'coins' } : {}));
    for (let presses = 0; presses < 30 && 'message' in answer; presses++) {
      const { message } = answer;
      const controls = flatten(message.components).flatMap(({ custom_id }) => custom_id ?? []);
      if (controls.length === 0) return;
      const presser = Math.random() < 0.1 || message.pings.length > 0 ? friend : player;
      answer = await outcomeOf(discord.press(presser, message, pick(Math.random, controls)));
      if (answer.kind === 'modal')
        answer = await outcomeOf(discord.submit(presser, answer.modal, { text: `${presses + 1}` }, message));
    }
  }

  const rows: string[][] = [];
  const playing = inLanes(async () => {
    while (rows.length < SOAK_MINUTES) await session();
  });
  while (rows.length < SOAK_MINUTES) {
    await setTimeout(60_000);
    rows.push([String(rows.length + 1), ...Object.values(counts).map(whole), ...(await megabytes(rig))]);
  }
  await playing;
  await rig.stop();
  printTable(
    'Soak',
    ['Minute', 'Interactions', 'Unanswered', 'Errors', 'Uploads', 'Live heap, MB', 'Process, MB'],
    rows,
  );
  if (counts.unanswered + counts.errors > 0) process.exitCode = 1;
}
