import { explain } from '../../src/discord/kit/refusals.ts';
import { render } from '../../src/discord/replying/render.ts';
import { contextWith, recordsOf, registry, saveWith } from '../engine/context.ts';
import { hero } from './hero.ts';
import { filesOf, matchesIn } from './source.ts';

/** A value for each detail that is not a number. */
const SAMPLES = {
  activity: 'fish',
  encounter: 'riddling-door',
  fault: 'too-long',
  mode: 'party',
  item: 'tuna',
  potion: 'fire-chakra-potion',
  shortfalls: [{ item: 'tuna', missing: 1 }],
  stat: 'wits',
  story: 'butler',
  text: '2',
  to: '2',
  whose: 'member',
  word: '2',
};

/** One of each refusal in the engine, with only the details that its type declares. */
export const refusals = matchesIn(filesOf('src/engine/**/*.ts'), /= refusal(?:<([^(]+)>)?\(\s*'([^']+)'/g).map(
  ([, type = '', code]) => ({
    ...Object.fromEntries([...type.matchAll(/(\w+):/g)].map(([, name]) => [name, SAMPLES[name] ?? 2])),
    code,
  }),
);

export function drawRefusal(refusal, words) {
  const player = saveWith({ character: hero({ name: 'Ада' }) }, '1');
  const scene = { ...contextWith(), player, ownerId: player.id, records: recordsOf([]), registry, ...words };
  return render(explain(refusal, scene), player.id, scene);
}
