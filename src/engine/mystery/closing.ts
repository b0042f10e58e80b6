import { lookUp } from '../core/goods.ts';
import { saving } from '../core/records.ts';
import type { Context } from '../core/rule.ts';
import type { Outcome, Result } from '../gathering/game.ts';
import { paidForGame } from '../wages.ts';
import { EFFORT } from '../week.ts';
import type { Casebook } from './casebooks.ts';
import { casebooks, emptyCasebook } from './casebooks.ts';
import type { Case } from './cases.ts';
import { findsOf, isAccomplice } from './cases.ts';
import { answerTo } from './clues.ts';

/** Whether each vote was right, in their order. The accomplice gets away only if both they and the culprit do. */
export function judged({ secret, verdict }: Case) {
  const truths = secret ? [...answerTo(secret.truth), secret.accomplice] : [];
  const [who = false, where = false, what = false, isCaught = false] = verdict.map(
    ({ pick }, vote) => pick === truths[vote],
  );
  const isSolved = who && where && what;
  return { parts: [who, where, what], isSolved, isCaught, hasGotAway: !isSolved && !isCaught };
}

/** Those who stayed to the end, and did more than sit there. */
const finishers = (state: Case) =>
  state.gathering.seats.filter((id) => findsOf(state, id).some(({ how }) => how !== 'by-post'));

function withCase(casebook: Casebook, state: Case): Casebook {
  const { isSolved, hasGotAway } = judged(state);
  const { played, won } = casebook.asAccomplice;
  if (isAccomplice(state, casebook.id))
    return { ...casebook, asAccomplice: { played: played + 1, won: won + Number(hasGotAway) } };

  const crime = state.setting?.crime ?? '';
  const before = lookUp(casebook.crimes, crime) ?? { played: 0, won: 0, fewest: null };
  const { length } = state.finds;
  const fewest = isSolved && state.detectives.length === 1 ? Math.min(before.fewest ?? length, length) : before.fewest;
  const entry = { played: before.played + 1, won: before.won + Number(isSolved), fewest };
  return { ...casebook, crimes: { ...casebook.crimes, [crime]: entry } };
}

export function closeCase(state: Case, context: Context): Outcome<Case> {
  const { records } = context;
  const ids = finishers(state);
  const effortOf = (id: string) =>
    (ids.length > 1 ? EFFORT.vote : EFFORT.cast) * (findsOf(state, id).length + state.verdict.length);
  const { wage, also } = paidForGame(state, ids, effortOf, context);
  const kept = records.getReadable(casebooks, ids);
  const books = ids
    .filter((id) => !records.isUnreadable(casebooks, id))
    .map((id) => withCase(kept.find((each) => each.id === id) ?? emptyCasebook(id), state));
  return {
    state: { ...state, step: 'closed', wage },
    also: [...also, ...books.map((book) => saving(casebooks, book))],
  };
}

export function resultsOf(state: Case): Result[] {
  const { isSolved, isCaught, hasGotAway } = judged(state);
  const isClosed = state.step === 'closed';
  return finishers(state).map((userId) => {
    if (!isClosed) return { userId, score: 0, moment: 'there' };
    if (isAccomplice(state, userId))
      return { userId, score: hasGotAway ? 2 : 0, moment: hasGotAway ? 'got-away' : 'accomplice' };
    const moment = isSolved ? 'solved' : isCaught ? 'caught' : 'there';
    return { userId, score: 2 * Number(isSolved) + Number(isCaught), moment };
  });
}
