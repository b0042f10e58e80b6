import { pick, shuffled } from '../core/random.ts';
import { outdated, refusal, refuse } from '../core/refusal.ts';
import type { Context } from '../core/rule.ts';
import { rule } from '../core/rule.ts';
import type { GroupGame, Outcome, Phase } from '../gathering/game.ts';
import { movesOf } from '../gathering/moves.ts';
import { call, freshId } from '../gathering/pressing.ts';
import { NOBODY } from '../player.ts';
import { paidForGame, playedAfterRound } from '../wages.ts';
import { EFFORT } from '../week.ts';
import { MAX_LENGTH } from './content.ts';
import type { Line } from './lines.ts';
import { isThere, stockLine } from './lines.ts';
import type { Tale } from './tales.ts';
import { ENDING_ROUND, emptyTale, hide, linesIn, scoresOf, TITLE_ROUND, tales } from './tales.ts';
import { twistFor } from './twists.ts';

const SEATS = { least: 2, most: 12 };
/** With fewer lines than this, nobody would have a choice, so the bot slips one in. */
const LEAST_LINES = 3;

/** The one choice while writing. */
export const LEND_ME_ONE = 0;

export const ownLine = refusal('own-line');

/** One that this table has not seen, if there is any. */
function spareFor({ round, lines, lent }: Tale, { content, random }: Context): string {
  const use = round === TITLE_ROUND ? 'title' : round === ENDING_ROUND ? 'ending' : 'middle';
  const all = content.spares.all.flatMap((spare) => (spare.for === use ? spare.id : []));
  const seen = [...Object.values(lent), ...lines.map(({ stock }) => stock)];
  const unseen = all.filter((id) => !seen.includes(id));
  return pick(random, unseen.length > 0 ? unseen : all);
}

const writing = ({ round }: Tale): Phase<Tale> => ({
  takes: { texts: [round === TITLE_ROUND ? MAX_LENGTH.title : MAX_LENGTH.line], choices: 1 },
  endsWith: 'everybody',
  lasts: round === TITLE_ROUND ? 1 : 2,
  onPick: (tale, { id }, picked, context) =>
    picked === LEND_ME_ONE ? { ...tale, lent: { ...tale.lent, [id]: spareFor(tale, context) } } : tale,
  end(tale, context) {
    const written = Object.entries(tale.gathering.picks).map(
      ([by, picked]): Line =>
        Array.isArray(picked) ? { by, text: String(picked), stock: null } : stockLine(tale.lent[by] ?? '', by),
    );
    if (written.length === 0) return { state: { ...tale, step: 'left' } };
    const slipped = written.length < LEAST_LINES ? [stockLine(spareFor(tale, context))] : [];
    const lines = shuffled(context.random, [...written, ...slipped]).map((line) => ({
      ...line,
      round,
      votes: 0,
      hasWon: false,
    }));
    const played = playedAfterRound(tale, context.now);
    return { state: { ...tale, step: 'vote', lines: [...tale.lines, ...lines], lent: {}, played } };
  },
});

/** Those who stayed to the end, and wrote something. */
const writersOf = (tale: Tale) => scoresOf(tale).filter(({ userId }) => tale.gathering.seats.includes(userId));

function told(tale: Tale, context: Context): Outcome<Tale> {
  const effortOf = (userId: string) => EFFORT.vote * tale.lines.filter(({ by }) => by === userId).length;
  const { wage, also } = paidForGame(
    tale,
    writersOf(tale).map(({ userId }) => userId),
    effortOf,
    context,
  );
  return { state: { ...tale, step: 'told', wage }, also };
}

/** A tie goes to a person before the bot, then to whoever has had fewer lines in the story, and then to chance. */
function counted(tale: Tale, { now }: Context): Tale {
  const picks = Object.values(tale.gathering.picks);
  const voted = linesIn(tale.round, tale).map((line, index) => ({
    ...line,
    votes: picks.filter((each) => each === index).length,
  }));
  const scores = scoresOf(tale);
  const winsOf = ({ by }: Line) =>
    by === NOBODY ? TITLE_ROUND + 1 : (scores.find(({ userId }) => userId === by)?.wins ?? 0);
  const [winner] = voted.toSorted(
    (a, b) => Number(isThere(b)) - Number(isThere(a)) || b.votes - a.votes || winsOf(a) - winsOf(b),
  );
  const earlier = tale.lines.filter(({ round }) => round < tale.round);
  const lines = [...earlier, ...voted.map((line) => ({ ...line, hasWon: line === winner }))];
  return { ...tale, lines, played: playedAfterRound(tale, now) };
}

const voting = (tale: Tale): Phase<Tale> => ({
  takes: { choices: linesIn(tale.round, tale).length },
  endsWith: 'everybody',
  hasAudience: true,
  onPick(state, { id }, picked) {
    const line = linesIn(state.round, state)[Number(picked)];
    if (!line || !isThere(line)) refuse(outdated());
    return line.by === id ? refuse(ownLine()) : state;
  },
  end(before, context) {
    const after = counted(before, context);
    if (after.round === TITLE_ROUND) return told(after, context);
    const next: Tale = { ...after, step: 'write', round: after.round + 1 };
    return {
      state: next.round === TITLE_ROUND ? next : { ...next, twists: [...next.twists, twistFor(next, context)] },
    };
  },
});

export const taleGame: GroupGame<Tale> = {
  kind: tales,
  seats: SEATS,
  create: (context) => emptyTale(freshId(tales, context), pick(context.random, context.content.openings.all).id),
  phaseOf(tale) {
    if (tale.gathering.seats.length < SEATS.least) return undefined;
    return tale.step === 'write' ? writing(tale) : tale.step === 'vote' ? voting(tale) : undefined;
  },
  hide,
  results: (tale) =>
    writersOf(tale).map(({ userId, score, wins }) => ({
      userId,
      score,
      moment: wins > 0 ? 'lines' : 'there',
      amount: wins,
    })),
};

export const taleMoves = movesOf(taleGame);

export const callTale = rule('callTale', {}, (player, _args, context) => call(taleGame, player, context));
