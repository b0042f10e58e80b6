import type { Named } from '../core/catalog.ts';
import { pick } from '../core/random.ts';
import type { Context } from '../core/rule.ts';
import { GAMES } from '../gathering/live.ts';
import type { Night } from './nights.ts';

const GAMES_A_NIGHT = 3;
/** As many as one menu holds. */
const MAX_OPTIONS = 25;

/** What a night can play: every listed game, or each of its variants. An id is the game's name, a slash and the variant. */
export function programmeOptions(context: Omit<Context, 'random'>): Named[] {
  const byGame = GAMES.map(({ kind: { name }, variants }) =>
    (variants?.(context) ?? [{ id: '', name: `/${name}`, emoji: '🎲' }]).map((each) => ({
      id: `${name}/${each.id}`,
      name: each.name,
      emoji: each.emoji,
    })),
  );
  // Each game's first few come first, so that a long shelf of stories crowds no game out.
  const ranked = byGame.flatMap((options) => options.map((option, rank) => ({ option, rank })));
  const kept = new Set(ranked.toSorted((a, b) => a.rank - b.rank).slice(0, MAX_OPTIONS));
  return ranked.filter((each) => kept.has(each)).map(({ option }) => option);
}

export function gameIn(option: string) {
  const [name, variant = ''] = option.split('/');
  return { game: GAMES.find(({ kind }) => kind.name === name), variant };
}

/** The options that have votes, the most wanted first. Somebody who can't come has none. */
export function votedFor({ answers }: Night, options: Named[]) {
  const votes = Object.values(answers).flatMap(({ answer, vote }) => (answer === 'no' ? [] : vote));
  return options
    .filter(({ id }) => votes.includes(id))
    .map((option) => ({ ...option, votes: votes.filter((vote) => vote === option.id).length }))
    .sort((a, b) => b.votes - a.votes);
}

/** What was voted for, and then whatever makes the evening most varied. */
export function programmeFor(night: Night, context: Context): string[] {
  const options = programmeOptions(context);
  const programme = votedFor(night, options)
    .slice(0, GAMES_A_NIGHT)
    .map(({ id }) => id);
  const left = options.filter(({ id }) => !programme.includes(id));
  while (programme.length < GAMES_A_NIGHT && left.length > 0) {
    const others = left.filter(({ id }) => gameIn(id).game !== gameIn(programme.at(-1) ?? '').game);
    const next = pick(context.random, others.length > 0 ? others : left);
    programme.push(next.id);
    left.splice(left.indexOf(next), 1);
  }
  return programme;
}
