import { readdirSync } from 'node:fs';
import { act } from '../../src/engine/act.ts';
import { nextStep } from '../../src/engine/guide.ts';
import { content, contextWith, saveWith } from '../engine/context.ts';
import { scripted } from '../support/random.ts';

/*
 * Each file in cases/ exports lists named after the function that they test. A case is [description, input, expected].
 *   input:    save, guest   the fields in which the player's and a second player's saves differ from a newcomer's
 *             deed          the rule's arguments
 *             rolls         the random numbers, in order
 *             now, tuning   and anything else that the context holds
 *   expected: save, guest, event   only the fields named are compared, each exactly
 *             refusal, step        compared whole
 * A place or item in an event or step is written as its id.
 */
const folder = new URL('cases/', import.meta.url);
const files = readdirSync(folder).sort();
const areas = await Promise.all(files.map((file) => import(new URL(file, folder).href)));

/** Pairs of a function's name and its cases. */
export const tables = areas.flatMap((area) => Object.entries(area));

/** What is tested here besides the rules. */
export const queries = { nextStep: (player) => ({ step: nextStep(player, content) }) };

const entriesAsIds = (value) =>
  value && JSON.parse(JSON.stringify(value, (key, each) => (key && each?.id && each.name ? each.id : each)));

const namedFields = (actual, expected) =>
  actual && Object.fromEntries(Object.keys(expected).map((field) => [field, actual[field]]));

/** Runs a case, and returns what happened in the shape of `expected`. */
export function run(name, { save, guest, deed, rolls, ...settings }, expected) {
  const context = contextWith({
    ...settings,
    random: rolls && scripted(...rolls),
    guest: guest && saveWith(guest, 'bob'),
  });
  const outcome = queries[name]?.(saveWith(save)) ?? act(saveWith(save), { type: name, ...deed }, context);
  if (outcome.refusal) return outcome;
  if (outcome.step) return entriesAsIds(outcome);

  const actual = { save: outcome.player, guest: outcome.guest, event: entriesAsIds(outcome.event) };
  if (expected.refusal) return actual;
  return Object.fromEntries(Object.keys(expected).map((part) => [part, namedFields(actual[part], expected[part])]));
}
