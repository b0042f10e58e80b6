import { z } from 'zod';
import { expecting, pickers, pressedAt, withPick } from '../core/gathering.ts';
import { pick } from '../core/random.ts';
import { outdated, refusal, refuse } from '../core/refusal.ts';
import { type Change, type Context, rule } from '../core/rule.ts';
import type { Player } from '../player.ts';
import type { TableChange } from './finishing.ts';
import { asChange, nextStepAfter, type StoryEvent, take } from './moving.ts';
import { storyMovedOn } from './opening.ts';
import { helpersAmong, isLocked, type Party, shortParty, wholeParty } from './party.ts';
import type { Mode } from './progress.ts';
import { closingTime, pressedReading, type Reading, readingOf, requireWelcomeAt, tallyOf } from './reading.ts';
import type { Table } from './table.ts';

const MAX_SEATS = 1000;
const MAX_LATE = 20;

/** `story` is null for a guest, who has no story to go back to. */
export const choiceLocked = refusal<{ item: string; story: string | null; mode: Mode }>('choice-locked');
export const tableFull = refusal<{ most: number }>('table-full');
export const voteOpen = refusal<{ until: number }>('vote-open');
export const noVotes = refusal('no-votes');
export const nothingToVoteOn = refusal('nothing-to-vote-on');

export function seated(table: Table, userId: string): Table {
  if (userId in table.seats) return table;
  if (userId !== table.readerId && Object.keys({ ...table.seats, ...table.leftBehind }).length >= MAX_SEATS)
    refuse(tableFull({ most: MAX_SEATS }));
  const { [userId]: seat = { votes: 0, role: null }, ...leftBehind } = table.leftBehind;
  return { ...table, seats: { ...table.seats, [userId]: seat }, leftBehind };
}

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

/** Ends a party's vote. If nothing that was voted for can be taken any more, it begins again. */
function countVotes(reading: Reading, context: Context): TableChange {
  const { story, reader, progress, table, choices } = reading;
  const party = wholeParty(reading, context.records);
  const { leaders, lacked } = leadingChoices(reading, party);
  if (leaders.length === 0) {
    const again = { ...progress, movedAt: nextStepAfter(progress, context.now) };
    return { table: readingOf(reader, story, { ...table, progress: again, news: { ...table.news, lacked } }).table };
  }
  const readers = leaders.find((choice) => choice === choices[table.gathering.picks[reader.id] ?? -1]);
  const by = leaders.length === 1 ? 'majority' : readers ? 'casting-vote' : 'chance';
  return take({ choice: readers ?? pick(context.random, leaders), by, party, lacked }, reading, context);
}

export const pressFields = { story: z.string(), at: z.string() };
/** Buttons from before messages were numbered belong to panel 0. */
export const panelField = z.int().nonnegative().default(0);

interface Press {
  /** Runs if the button belongs to the current step. */
  inTime(reading: Reading, isLive: boolean): TableChange | undefined;
  tooLate?(reading: Reading, table: Table): Table | undefined;
}

/** A press on a story's message. If a vote is past its deadline, that is counted first, in case its timer was lost. */
export function onPress(
  player: Player,
  args: { story: string; at: string; panel: number },
  context: Context,
  press: Press,
): Change<StoryEvent> {
  const found = pressedReading(player, args.story, context);
  const { story, table, progress } = found;
  requireWelcomeAt(found, player.id, context);
  if (args.panel < table.firstPanel) refuse(storyMovedOn({ story: player.id === table.readerId ? story.id : null }));
  const isLive = args.panel === table.gathering.panel;
  const reading = isLive ? { ...found, table: { ...table, gathering: pressedAt(table.gathering, context) } } : found;
  const event = {
    story,
    oldPanel: isLive || progress.mode === 'private' ? undefined : { panel: args.panel, wasPressed: true },
  };

  const counted =
    context.now >= (closingTime(reading, context) ?? Number.POSITIVE_INFINITY)
      ? countVotes(reading, context)
      : undefined;
  const isInTime = !counted && reading.at === args.at;
  const noted = !isInTime && press.tooLate?.(reading, counted?.table ?? reading.table);
  const change = isInTime ? press.inTime(reading, isLive) : noted ? { ...counted, table: noted } : counted;
  return change ? asChange(player, change, event, context.now) : { player, event };
}

function vote(voter: Player, choice: number, reading: Reading, party: Party, now: number): TableChange {
  const { gathering, news, ...table } = seated(reading.table, voter.id);
  return {
    table: {
      ...table,
      gathering: withPick(gathering, voter.id, choice, now),
      helpers: helpersAmong(party, reading.choices),
      news: { ...news, late: news.late.filter((id) => id !== voter.id) },
    },
  };
}

/** A vote that missed its round is not dropped without a word, and the next round waits for the voter. */
function withLateVote(userId: string, { at, choice }: { at: string; choice: number }, table: Table): Table | undefined {
  const { gathering, news, moves, seats } = table;
  const wasPageTurn = moves.findLast(({ step }) => at.startsWith(`${step}.`))?.offered === 1;
  const wasCounted = seats[userId]?.last === choice || userId in gathering.picks;
  if (wasPageTurn || wasCounted || news.late.includes(userId)) return undefined;
  return {
    ...seated(table, userId),
    gathering: expecting(gathering, userId),
    news: { ...news, late: [...news.late, userId].slice(-MAX_LATE) },
  };
}

/** A press on a choice: the reader's decision, or else a vote. A passage with one choice has no ballot. */
export const choose = rule(
  'choose',
  { ...pressFields, choice: z.int().nonnegative(), panel: panelField },
  (player, args, context) => {
    const isGuest = player.id !== context.ownerId;
    return onPress(player, args, context, {
      inTime(reading) {
        const {
          story,
          choices,
          progress: { mode },
        } = reading;
        const choice = choices[args.choice] ?? refuse(outdated());
        const helpers = shortParty(reading, context.records, player.id);
        // The known holder may have parted with an item that another voter has too.
        const party = isLocked(choice, helpers) ? wholeParty(reading, context.records, player.id) : helpers;
        if (choice.needs && isLocked(choice, party))
          refuse(choiceLocked({ item: choice.needs, story: isGuest ? null : story.id, mode }));
        if (choices.length > 1 && (isGuest || mode === 'party'))
          return vote(player, args.choice, reading, party, context.now);
        if (isGuest && mode !== 'party') refuse(nothingToVoteOn());

        const { leaders, lacked } = leadingChoices(reading, party);
        const by = leaders.length === 0 ? 'reader' : leaders.includes(choice) ? 'crowd' : 'defiance';
        // Whoever turns a party's page lends it their stat, so they need a seat.
        const seatedReading = { ...reading, table: seated(reading.table, player.id) };
        return take({ choice, by, party, lacked }, seatedReading, context);
      },
      tooLate: ({ progress }, table) =>
        isGuest || progress.mode === 'party' ? withLateVote(player.id, args, table) : undefined,
    });
  },
);

/** The reader can close a party's vote early. A timer does so in their name, if the deadline is still its `due`. */
export const closeVote = rule(
  'closeVote',
  { ...pressFields, panel: panelField, due: z.number().default(0) },
  (player, args, context) =>
    onPress(player, args, context, {
      inTime(reading, isLive) {
        if (!isLive || reading.progress.mode !== 'party') return undefined;
        if (pickers(reading.table.gathering).length === 0) refuse(noVotes());
        const until = closingTime(reading, context);
        if (until && args.due && args.due < until) return undefined;
        if (until && player.id !== reading.reader.id) refuse(voteOpen({ until }));
        return countVotes(reading, context);
      },
    }),
);
