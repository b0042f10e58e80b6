import { pick } from '../core/random.ts';
import { attempt, refusal, refuse } from '../core/refusal.ts';
import type { Context } from '../core/rule.ts';
import type { GroupGame, Outcome, Phase } from '../gathering/game.ts';
import { seenBy } from '../gathering/game.ts';
import { hostOf } from '../gathering/gathering.ts';
import { movesOf } from '../gathering/moves.ts';
import { freshId, gameOf } from '../gathering/pressing.ts';
import { phaseIn } from '../gathering/sitting.ts';
import type { Player } from '../player.ts';
import { NOBODY } from '../player.ts';
import { countReading } from '../server/activity.ts';
import { answering } from './answering.ts';
import { arrive, diceOf, take } from './moving.ts';
import { enter, holdsOn } from './page.ts';
import type { Party } from './party.ts';
import { helpersAmong, isLocked, shortParty, wholeParty } from './party.ts';
import type { Mode } from './progress.ts';
import { NO_PROGRESS } from './progress.ts';
import type { Reading } from './reading.ts';
import { readingIn, readingOf, tallyOf } from './reading.ts';
import { withRole } from './roles.ts';
import type { Choice } from './script/steps.ts';
import { shelvedHere, storyOf } from './shelf/finding.ts';
import type { Table } from './table.ts';
import { emptyTable, NO_NEWS, NO_PART, tableId, tables, withoutGuest } from './table.ts';

const MAX_SEATS = 1001;

/** `story` is null for a guest, who has no story to go back to. */
export const choiceLocked = refusal<{ item: string; story: string | null; mode: Mode }>('choice-locked');
export const nothingToVoteOn = refusal('nothing-to-vote-on');

/** The choices with the most votes that can still be taken, and what any with as many turned out to lack. */
function leadingChoices(reading: Reading, party: Party) {
  const tally = tallyOf(reading);
  const results = reading.choices.map((choice, index) => ({
    choice,
    votes: tally[index] ?? 0,
    locked: isLocked(choice, party),
  }));
  const most = Math.max(1, ...results.map(({ votes, locked }) => (locked ? 0 : votes)));
  return {
    leaders: results.flatMap(({ choice, votes, locked }) => (votes === most && !locked ? choice : [])),
    lacked: results.find(({ votes, locked }) => votes >= most && locked)?.choice.needs ?? null,
  };
}

/** Takes the reader's choice, or else a party's. If nothing that was voted for can be taken any more, it stays put. */
function decide(reading: Reading, context: Context): Outcome<Table> {
  const { progress, table, choices } = reading;
  const party = wholeParty(reading, context.records);
  const { leaders, lacked } = leadingChoices(reading, party);
  const readers = choices[Number(table.gathering.picks[hostOf(table.gathering) ?? ''])];
  if (readers && progress.mode !== 'party') {
    const by = leaders.length === 0 ? 'reader' : leaders.includes(readers) ? 'crowd' : 'defiance';
    return take({ choice: readers, by, party, lacked }, reading, context);
  }
  if (leaders.length === 0) return { state: { ...table, news: { ...table.news, lacked } } };
  const casting = leaders.find((choice) => choice === readers);
  const by = choices.length === 1 ? 'reader' : leaders.length === 1 ? 'majority' : casting ? 'casting-vote' : 'chance';
  return take({ choice: casting ?? pick(context.random, leaders), by, party, lacked }, reading, context);
}

/** How many votes in a row one member can decide while the others are away. */
const LONE_VOTES = 2;

/** Holds back a party's move that would let one member run ahead of the others, or end the story without them. */
function inCompany(before: Table, outcome: Outcome<Table>, isVote: boolean): Outcome<Table> {
  const { latest, seats } = before.gathering;
  // Whoever it was waiting for has pressed since.
  if (before.readerId !== null || !latest || (before.news.isWaiting && latest.votes <= 1)) return outcome;
  const hasOthers = seats.some((id) => id !== latest.userId && id in before.parts);
  // The first vote that ended after somebody else's press was theirs too.
  const lone = latest.votes + Number(isVote) - 1;
  const isTooFar = lone > (outcome.state.progress.ending ? 0 : LONE_VOTES);
  return hasOthers && isTooFar ? { state: { ...before, news: { ...before.news, isWaiting: true } } } : outcome;
}

function choosing({ story, progress: { mode }, choices, edition }: Reading): Phase<Table> {
  return {
    takes: { choices: choices.length },
    endsWith: mode !== 'party' ? 'host' : choices.length > 1 ? 'regulars' : 'anybody',
    isOpen: true,
    edition,
    onPick(table, player, picked, { records }) {
      const [reading, choice] = [readingIn(story, table), choices[Number(picked)] as Choice];
      const isGuest = player.id !== table.readerId;
      const helpers = shortParty(reading, records, player.id);
      // The known holder may have parted with an item that another voter has too.
      const party = isLocked(choice, helpers) ? wholeParty(reading, records, player.id) : helpers;
      if (choice.needs && isLocked(choice, party))
        refuse(choiceLocked({ item: choice.needs, story: isGuest ? null : story.id, mode }));
      if (isGuest && mode !== 'party' && choices.length === 1) refuse(nothingToVoteOn());
      return { ...table, helpers: helpersAmong(party, choices) };
    },
    end: (table, context) => decide(readingIn(story, table), context),
  };
}

export const storyGame: GroupGame<Table> = {
  kind: tables,
  seats: { least: 1, most: MAX_SEATS },
  isDropIn: true,
  isOwned: ({ readerId }) => readerId !== null,
  create(context, story) {
    const id = freshId(tables, context, (number) => tableId(String(number + 1), story));
    return { ...emptyTable('', story), id, readerId: null, progress: { ...NO_PROGRESS, mode: 'party' } };
  },
  variants: (context) => [...context.content.stories.all.filter(({ isSeason }) => !isSeason), ...shelvedHere(context)],
  results(table, context) {
    const reading = attempt(() => readingOf(table, context));
    return table.gathering.seats.flatMap((userId) => {
      const { votes, role: roleId } = table.parts[userId] ?? NO_PART;
      const isWinner =
        'story' in reading &&
        table.progress.ending !== null &&
        reading.story.roles.some((role) => role.id === roleId && holdsOn(role, reading.page, reading.story));
      // A story with nothing to vote on was played by whoever sat through it.
      if (votes === 0 && (table.decisions > 0 || !table.progress.ending)) return [];
      return { userId, score: Number(isWinner), moment: isWinner ? 'role' : votes ? 'votes' : 'there', amount: votes };
    });
  },
  isWaiting: ({ news }) => news.isWaiting,
  start(table, context) {
    const found = attempt(() => ({ story: storyOf(table.story, NOBODY, context) }));
    if ('refusal' in found) return { state: { ...table, gathering: { ...table.gathering, stage: 'off' } } };
    const { story } = found;
    const dealt = table.gathering.seats.reduce((each, userId) => withRole(each, userId, story, context.random), table);
    const begun = arrive(
      enter(story, story.start, { flags: [], variables: {} }, diceOf(context)),
      { story, progress: table.progress, table: dealt },
      context,
    );
    const { serverId } = table.gathering.address;
    return {
      ...begun,
      also: [...(serverId ? [countReading(story.id, 'begun', serverId, context)] : []), ...(begun.also ?? [])],
    };
  },
  phaseOf(table, context) {
    const reading = readingOf(table, context);
    if (reading.progress.ending) return undefined;
    const isQuestion = reading.choices.length === 0 && reading.page.question !== undefined;
    const phase = isQuestion ? answering(reading) : choosing(reading);
    const isVote = phase.endsWith === 'regulars';
    return { ...phase, end: (table, context) => inCompany(table, phase.end(table, context), isVote) };
  },
  onLeave: (table, userId) => ({ state: withoutGuest(table, userId) }),
  leaveBehind: (table) => ({ ...table, helpers: [], news: NO_NEWS }),
  /** Roles are secret until the end, and then only those of the people here are told. */
  hide(table, viewerId) {
    const shown = table.progress.ending ? table.gathering.seats : [viewerId ?? ''];
    return {
      ...table,
      answers: table.answers.map(({ text }) => ({ by: NOBODY, text })),
      parts: Object.fromEntries(shown.flatMap((id) => (table.parts[id] ? [[id, table.parts[id]]] : []))),
    };
  },
};

export const storyMoves = movesOf(storyGame);

/** The table of a button's story and owner, as this player may see it. */
export function seenReading(player: Player, story: string, context: Omit<Context, 'random'>): Reading {
  const table = gameOf(storyGame, tableId(context.ownerId, story), player.id, context.records);
  return readingOf(seenBy(player.id, storyGame, table, phaseIn(storyGame, table, context)), context);
}
