// A newcomer presses the blue button for ten minutes a day, through the real bot, and reads what it shows them.
import { setTimeout } from 'node:timers/promises';
import { ButtonStyle } from 'discord.js';
import { startBot } from '../../src/cli/bot.ts';
import { openGame } from '../../src/cli/game.ts';
import { createLog } from '../../src/cli/log.ts';
import { parseSettings } from '../../src/cli/settings.ts';
import { DAY_MS } from '../../src/engine/core/calendar.ts';
import { seededRandom } from '../../src/engine/core/random.ts';
import { sum } from '../../src/engine/core/sum.ts';
import { players } from '../../src/engine/saves/players.ts';
import { aloneId, serials } from '../../src/engine/serial/serials.ts';
import { flatten } from '../../src/loopback/limits.ts';
import { Loopback } from '../../src/loopback/loopback.ts';
import type { Actor, Answer, Message } from '../../src/loopback/types.ts';
import { actor, manager, messageOf, textOf } from '../load.ts';
import { settingsFor } from '../rig.ts';
import { pressing, send, typeIn } from '../steps.ts';
import { printTable, upTo } from './figures.ts';
import { MINUTE_MS, MINUTES_A_DAY } from './session.ts';

const DAYS = 28;
const FIRST_EVENING = Date.UTC(2031, 2, 5, 19);
const PRESS_MS = 3000;
/** For making up one's mind, where several buttons are blue. A table is given sixty. */
const CHOICE_MS = 10_000;
/** A line that is new is read, at 240 words a minute. One that has been seen before takes no time. */
const WORD_MS = 250;

export interface DayPlayed {
  newLines: number;
  rank: number;
  /** The type of each blue button's action. */
  presses: string[];
}

/** Other numbers, times and bars make no new line, and nor does a label of under four words. */
const linesIn = (answer: Answer) =>
  textOf(answer)
    .split('\n')
    .map((line) => line.replace(/<[^>]*>/g, '').match(/\p{L}[\p{L}'’]*/gu) ?? [])
    .filter((words) => words.length >= 4);

/** A finished game offers another in blue. A player who took that up for ever would never cast at all. */
const isEncore = (customId: string, last: string | undefined) =>
  ['callMystery', 'venture'].includes(typeIn(customId)) && last !== 'bringUp' && last !== 'meet';

/** A blue button or, on a screen with none, a green one, or else the way back. */
function nextPress({ components }: Message, last: string | undefined, random: () => number) {
  const buttons = flatten(components).filter(
    ({ custom_id, label, disabled }) => custom_id && label && !disabled && !isEncore(custom_id, last),
  );
  const blue = buttons.filter(({ style }) => style === ButtonStyle.Primary);
  const green = buttons.findLast(({ style }) => style === ButtonStyle.Success);
  // Water is the first power, and the one that speeds up the rest.
  const isPower = typeIn(blue[0]?.custom_id ?? '') === 'confirmGrow';
  const way =
    blue[isPower ? 0 : Math.floor(random() * blue.length)] ?? green ?? buttons.find(({ label }) => label === 'Places');
  return way?.custom_id && { customId: way.custom_id, isBlue: blue.includes(way), isChoice: blue.length > 1 };
}

async function playMonth(isInServer: boolean, seed: number): Promise<DayPlayed[]> {
  const discord = await Loopback.start();
  const settings = parseSettings({ ...settingsFor(discord), PICTURES: 'off' });
  const [random, time] = [seededRandom(seed), { now: FIRST_EVENING - 19 * 60 * MINUTE_MS }];
  const game = { ...(await openGame(settings, createLog(settings))), random, clock: () => time.now };
  const bot = await startBot(game, settings);
  const by: Actor = isInServer ? actor(1) : { ...actor(1), guildId: undefined };
  if (isInServer) {
    const cover = await messageOf(discord.command(manager(0), 'story', { mode: 'daily' }));
    await messageOf(send(discord, pressing(manager(0), cover, 'startSerial')));
  }
  const closesAt = () =>
    game.store.read(by.id, (records) => records.get(serials, by.guildId ?? aloneId(by.id))?.run?.closesAt);

  const [read, days]: [Set<string>, DayPlayed[]] = [new Set(), []];
  while (days.length < DAYS) {
    time.now = (await closesAt()) ?? time.now;
    while (await closesAt()) await setTimeout(20);
    time.now = FIRST_EVENING + days.length * DAY_MS;
    const [end, before, presses] = [time.now + MINUTES_A_DAY * MINUTE_MS, read.size, [] as string[]];
    let panel: Message | undefined;
    let answer = await discord.command(by, 'play').answer;
    while (time.now < end) {
      const fresh = linesIn(answer).filter((words) => !read.has(words.join()) && read.add(words.join()));
      time.now += PRESS_MS + WORD_MS * fresh.flat().length;
      if ('message' in answer) panel = answer.message;
      const press = panel && nextPress(panel, presses.at(-1), random);
      if (answer.kind === 'modal') answer = await send(discord, { by, panel, modal: answer.modal, text: 'Ada' }).answer;
      else if (!panel || !press) answer = await discord.command(by, 'play').answer;
      else {
        if (press.isChoice) time.now += CHOICE_MS;
        if (press.isBlue) presses.push(typeIn(press.customId));
        answer = await send(discord, { by, panel, customId: press.customId }).answer;
      }
    }
    const rank = await game.store.read(by.id, (records) => records.get(players, by.id)?.avatar.rank ?? 0);
    days.push({ newLines: read.size - before, rank, presses });
  }
  await bot.stop();
  await discord.close();
  return days;
}

export async function studyDays(seeds: number) {
  const months = [];
  for (const isInServer of [true, false])
    for (const seed of upTo(seeds)) months.push({ isInServer, days: await playMonth(isInServer, seed) });
  return months.map(({ isInServer, days }) => {
    const presses = days.flatMap(({ presses }) => presses);
    const count = (type: string) => presses.filter((each) => each === type).length;
    const newLines = days.map(({ newLines }) => newLines);
    return {
      isInServer,
      newLines,
      presses: presses.length,
      casts: count('fish') / presses.length,
      pages: count('voteOnPage'),
      gifts: count('give'),
      rank: days.at(-1)?.rank,
    };
  });
}

type DailyStudy = Awaited<ReturnType<typeof studyDays>>;

export function printDays(study: DailyStudy): void {
  printTable(
    [
      'Four weeks of the blue button',
      'New lines on day 1',
      'Fewest on a day',
      'Mean',
      'Blue presses',
      'Casts',
      'Votes on pages',
      'Gifts to the cauldron',
      'Rank',
    ],
    study.map(({ isInServer, newLines, presses, casts, pages, gifts, rank }) =>
      [
        isInServer ? "In a server's season" : 'Alone',
        newLines[0],
        Math.min(...newLines),
        Math.round(sum(newLines) / DAYS),
        presses,
        `${Math.round(100 * casts)}%`,
        pages,
        gifts,
        rank,
      ].map(String),
    ),
  );
}

export const DAILY_CLAIMS: Record<string, (study: DailyStudy) => boolean> = {
  'At least 15 lines are new on each of the first 28 days': (study) =>
    study.every(({ newLines }) => Math.min(...newLines) >= 15),
  'Casts are under half of the blue presses': (study) => study.every(({ casts }) => casts < 0.5),
};
