import { roll } from '../character/dice.ts';
import { saving } from '../core/records.ts';
import type { Context } from '../core/rule.ts';
import type { Outcome } from '../gathering/game.ts';
import { pickers } from '../gathering/gathering.ts';
import { playedAfterRound } from '../wages.ts';
import { finish } from './finishing.ts';
import { choicesIn, partOf } from './graph.ts';
import { logOf, storyLogs, withPlace } from './log.ts';
import { type Arrival, actOn, isEnding, jumpFrom } from './page.ts';
import { helpersAmong, type Party, rollerOf, storyBonus, wholeParty } from './party.ts';
import type { Progress } from './progress.ts';
import { editionOf, READ_ON, type Reading, readingIn, tallyOf } from './reading.ts';
import type { Roll } from './script/run.ts';
import type { Choice } from './script/steps.ts';
import { wordingOf } from './sheets.ts';
import type { Move } from './table.ts';
import { NO_NEWS, type Table } from './table.ts';

/** A story with loops can be read for ever. Past this many steps, the path forgets its oldest but the first. */
const MAX_PATH = { content: 5000, member: 500 };
const MAX_MOVES = 200;
/** In characters, since every vote writes the table. */
const SEEN_ROOM = 40_000;

export const diceOf =
  ({ random }: Context): Roll =>
  (sides) =>
    Math.floor(random() * sides);

/** Moves to a page, at one of its sheets. */
export function arrive(
  { page, entered, sheet = 0 }: Arrival & { sheet?: number },
  { story, progress, table }: Pick<Reading, 'story' | 'progress' | 'table'>,
  context: Context,
  before = table.readerId ? logOf(table.readerId, context.records) : undefined,
): Outcome<Table> {
  const { part, flags, variables, rolls, acts } = page.spot;
  const isOver = isEnding(page, story) && sheet >= wordingOf(page, story).sheets.length - 1;
  const ending = isOver ? story.endings.get(part) : undefined;
  const walked = [...progress.path, ...entered.filter((id) => !ending || story.passages.has(id))];
  const path = walked.toSpliced(1, Math.max(0, walked.length - MAX_PATH[story.authorId ? 'member' : 'content']));
  const { bookmark: _earlier, ...kept } = progress;
  const needsBookmark = Object.keys(variables).length + rolls.length + acts.length + sheet > 0;
  const bookmark = needsBookmark && { bookmark: { variables, rolls, acts, sheet, edition: editionOf(part, story) } };
  const arrived = { ...kept, ...bookmark, flags, path, ending: ending?.id ?? null };
  const reading = readingIn(story, { ...table, progress: arrived });
  const log = before && withPlace(before, story.id, ending !== undefined);
  if (ending) return finish(reading, ending, log, context);
  const helpers = helpersAmong(wholeParty(reading, context.records), reading.choices);
  return { state: { ...reading.table, helpers }, also: log ? [saving(storyLogs, log)] : [] };
}

/** Acts on the page. If the reader stays on it, they go to the first sheet that has changed. */
export function arrivalAfter(act: number | string, reading: Reading, context: Context, passesCheck = true) {
  const { story, page, wording } = reading;
  const arrival = actOn(story, page, act, diceOf(context), passesCheck);
  if (arrival.entered.length > 0) return arrival;
  const { sheets } = wordingOf(arrival.page, story);
  const changed = sheets.findIndex((text, index) => text !== wording.sheets[index]);
  return { ...arrival, sheet: changed < 0 ? sheets.length - 1 : changed };
}

/** A choice's place among all that its passage has. One that is not among them, such as reading on, comes after. */
function numberOf(choice: Choice, { story, page, choices }: Reading): number {
  const part = partOf(page.spot.part, story);
  const all = part ? choicesIn(part, story) : [];
  const source = choice !== READ_ON && page.offers[choices.indexOf(choice)]?.choice;
  return source && all.includes(source) ? all.indexOf(source) : all.length;
}

/** The latest moves keep how things stood, for as far back as there is room. */
function withinBudget(moves: Move[]): Move[] {
  let room = SEEN_ROOM;
  const kept = moves.toReversed().map(({ seen, ...move }) => {
    room -= JSON.stringify(seen ?? '').length;
    return seen && room >= 0 ? { ...move, seen } : move;
  });
  return kept.reverse();
}

/** Notes a move at the table, and who voted on it. */
function withMove(choice: Choice, roll: Move['roll'], reading: Reading): Table {
  const { story, table, choices } = reading;
  const tally = tallyOf(reading);
  const results = choices.map((each, index) => ({ choice: numberOf(each, reading), votes: tally[index] ?? 0 }));
  const [taken = { choice: 0, votes: 0 }] = results.splice(choices.indexOf(choice), 1);
  const runnerUp = results.sort((a, b) => b.votes - a.votes)[0] ?? null;
  const { gathering, decisions } = table;
  const { flags, bookmark } = reading.progress;
  const passage = reading.page.spot.part;
  const move = {
    passage,
    edition: editionOf(passage, story),
    offered: choices.length,
    ...taken,
    runnerUp,
    seen: { flags, ...(bookmark && { bookmark }) },
    ...(roll && { roll }),
  };
  const moves = withinBudget([...table.moves, move].slice(-MAX_MOVES));
  // Turning a page is no vote, so whoever did it is not one of the party on the next.
  if (choices.length === 1) return { ...table, moves, news: NO_NEWS, gathering: { ...gathering, picks: {} } };

  const parts = { ...table.parts };
  for (const id of pickers(gathering))
    parts[id] = { role: parts[id]?.role ?? null, votes: (parts[id]?.votes ?? 0) + 1 };
  return { ...table, moves, news: NO_NEWS, parts, decisions: decisions + 1 };
}

interface Decision {
  choice: Choice;
  by: NonNullable<Progress['last']>['by'];
  party: Party;
  lacked: string | null;
}

export function take({ choice, by, party, lacked }: Decision, reading: Reading, context: Context): Outcome<Table> {
  const { random } = context;
  const { progress, page, sheet, choices } = reading;
  const { check } = choice;
  const roller = check && rollerOf(check.stat, party);
  const rolled = check && roller && roll(random, storyBonus(roller, check.stat), check.difficulty);
  const arrival =
    choice === READ_ON
      ? (jumpFrom(reading.story, page, diceOf(context)) ?? { page, entered: [], sheet: sheet + 1 })
      : arrivalAfter(choices.indexOf(choice), reading, context, rolled?.won);
  const moved = {
    ...progress,
    last: { choice: numberOf(choice, reading), by, ...(rolled && { roll: rolled }) },
    followed: progress.followed + Number(by === 'crowd'),
    defied: progress.defied + Number(by === 'defiance'),
  };
  const noted = withMove(choice, rolled, reading);
  const table = {
    ...noted,
    played: playedAfterRound(noted, context.now),
    carriedOnAs: null,
    news: { ...noted.news, rollerId: roller?.id ?? null, lacked },
  };
  return arrive(arrival, { ...reading, progress: moved, table }, context);
}
