import { readdirSync } from 'node:fs';
import { saving } from '../../src/engine/core/records.ts';
import { nextStep } from '../../src/engine/guide/next-step.ts';
import { KINDS } from '../../src/engine/saves/kinds.ts';
import { players } from '../../src/engine/saves/players.ts';
import { logOf } from '../../src/engine/story/log.ts';
import { act, contextWith, outlookOf, recordsOf, saveWith } from '../engine/context.ts';
import { scripted } from '../support/random.ts';

/*
 * Each file in cases/ exports lists named after the function that they test. A case is [description, input, expected].
 *   input:    save, guest   the fields in which the player's and a second player's saves differ from a newcomer's
 *             stored        one record of any other kind, or a list of them, by the kind's name
 *             action        the rule's arguments. With a guest, it is they who press the player's button
 *             rolls         the random numbers, in order
 *             now, tuning   and anything else that the context holds
 *   expected: save, guest, stored, event, step   only the fields named are compared, each exactly
 *             a kind's name   the same, of that record
 *             gathering, place, parts, found   the same, of a game's gathering, a story's place and roles, and endings
 *             refusal   compared whole
 * A place or item in an event or step is written as its id.
 */
const folder = new URL('cases/', import.meta.url);
const files = readdirSync(folder).sort();
const areas = await Promise.all(files.map((file) => import(new URL(file, folder).href)));

/** Pairs of a function's name and its cases. */
export const tables = areas.flatMap((area) => Object.entries(area));

/** What is tested here besides the rules. */
export const queries = {
  nextStep: (player, settings) => ({ step: nextStep(outlookOf(player, contextWith(settings))) }),
};

const entriesAsIds = (value) =>
  value && JSON.parse(JSON.stringify(value, (key, each) => (key && each?.id && each.name ? each.id : each)));

const namedFields = (actual, expected) =>
  actual && Object.fromEntries(Object.keys(expected).map((field) => [field, actual[field]]));

/** Runs a case, and returns what happened in the shape of `expected`. */
export function run(name, { save, guest, stored = {}, action, rolls, ...settings }, expected) {
  if (queries[name])
    return { step: namedFields(entriesAsIds(queries[name](saveWith(save), settings)).step, expected.step) };
  const saves = [saveWith(save), ...(guest ? [saveWith(guest, 'bob')] : [])];
  const kindOf = (name) => KINDS.find((kind) => kind.name === name);
  const before = [
    ...saves.map((each) => saving(players, each)),
    ...Object.entries(stored).flatMap(([kind, values]) => [values].flat().map((value) => saving(kindOf(kind), value))),
  ];
  const context = contextWith({ ...settings, random: rolls && scripted(...rolls), ownerId: 'ada', stored: before });
  const outcome = act(saves.at(-1), { type: name, ...action }, context);
  if (outcome.refusal) return outcome;

  const after = recordsOf([...before, saving(players, outcome.player), ...(outcome.also ?? [])]);
  const others = [...before, ...(outcome.also ?? [])].map(({ kind, id }) => [kind.name, after.get(kind, id) ?? null]);
  const actual = {
    ...Object.fromEntries(others),
    save: after.get(players, 'ada') ?? { id: null },
    guest: after.get(players, 'bob'),
    stored: Object.fromEntries(others),
    place: Object.fromEntries(others).table?.progress ?? { path: [] },
    parts: Object.fromEntries(others).table?.parts,
    gathering: Object.values(Object.fromEntries(others)).find((record) => record?.gathering)?.gathering,
    found: Object.fromEntries(['ada', 'bob'].map((id) => [id, logOf(id, after).endings.flatMap(({ found }) => found)])),
    event: entriesAsIds(outcome.event),
  };
  if (expected.refusal) return actual;
  return Object.fromEntries(Object.keys(expected).map((part) => [part, namedFields(actual[part], expected[part])]));
}
