import { pick } from '../core/random.ts';
import { refusal, refuse } from '../core/refusal.ts';
import type { Context } from '../core/rule.ts';
import type { GroupGame, Outcome, Phase } from '../gathering/game.ts';
import { seenBy } from '../gathering/game.ts';
import { movesOf } from '../gathering/moves.ts';
import { gameOf } from '../gathering/pressing.ts';
import type { Player } from '../player.ts';
import { arrivalAfter, arrive, take } from './moving.ts';
import type { Party } from './party.ts';
import { helpersAmong, isLocked, shortParty, wholeParty } from './party.ts';
import type { Mode } from './progress.ts';
import type { Reading } from './reading.ts';
import { readingIn, readingOf, tallyOf } from './reading.ts';
import type { Choice } from './script/steps.ts';
import type { Table } from './table.ts';
import { NO_NEWS, tableId, tables, withoutGuest } from './table.ts';

const MAX_SEATS = 1001;
export const MAX_WORD = 100;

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
  const readers = choices[Number(table.gathering.picks[table.readerId])];
  if (readers && progress.mode !== 'party') {
    const by = leaders.length === 0 ? 'reader' : leaders.includes(readers) ? 'crowd' : 'defiance';
    return take({ choice: readers, by, party, lacked }, reading, context);
  }
  if (leaders.length === 0) return { state: { ...table, news: { ...table.news, lacked } } };
  const casting = leaders.find((choice) => choice === readers);
  const by = choices.length === 1 ? 'reader' : leaders.length === 1 ? 'majority' : casting ? 'casting-vote' : 'chance';
  return take({ choice: casting ?? pick(context.random, leaders), by, party, lacked }, reading, context);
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

/** In every mode it is the reader who types the answer, whoever thought of it. */
const answering = ({ story, edition }: Reading): Phase<Table> => ({
  takes: { texts: [MAX_WORD] },
  endsWith: 'host',
  edition,
  end(table, context) {
    const reading = readingIn(story, { ...table, news: NO_NEWS });
    const arrival = arrivalAfter(String(table.gathering.picks[table.readerId]), reading, context);
    return arrive(arrival, { ...reading, progress: { ...reading.progress, last: null } }, context);
  },
});

export const storyGame: GroupGame<Table> = {
  kind: tables,
  seats: { least: 1, most: MAX_SEATS },
  isDropIn: true,
  isOwned: () => true,
  phaseOf(table, context) {
    const reading = readingOf(table, context);
    if (reading.progress.ending) return undefined;
    return reading.choices.length === 0 && reading.page.question !== undefined ? answering(reading) : choosing(reading);
  },
  onLeave: (table, userId) => ({ state: withoutGuest(table, userId) }),
  leaveBehind: (table) => ({ ...table, helpers: [], news: NO_NEWS }),
  /** Roles are secret until the end, and then only those of the people here are told. */
  hide(table, viewerId) {
    const shown = table.progress.ending ? table.gathering.seats : [viewerId ?? ''];
    return {
      ...table,
      parts: Object.fromEntries(shown.flatMap((id) => (table.parts[id] ? [[id, table.parts[id]]] : []))),
    };
  },
};

export const storyMoves = movesOf(storyGame);

/** The table of a button's story and owner, as this player may see it. */
export function seenReading(player: Player, story: string, context: Omit<Context, 'random'>): Reading {
  const table = gameOf(storyGame, tableId(context.ownerId, story), player.id, context.records);
  return readingOf(seenBy(player.id, storyGame, table, storyGame.phaseOf(table, context)), context);
}
