import { parse, Visitor } from '@fluent/syntax';
import { expect, test } from 'vitest';
import { loadWords } from '../../src/content/words.ts';
import { definitionOf } from '../../src/discord/connecting/definitions.ts';
import { registry } from '../engine/context.ts';
import { drawRefusal, refusals } from '../support/refusals.ts';
import { filesOf, matchesIn } from '../support/source.ts';

/** An id is written where it is asked for: by itself, or as either side of a condition. */
const ASKING = /\b(?:t|phrase|declining|Declined)\(\s*(?:[^'{]{1,100}\?\s+'([^']+)'\s+:\s+)?'([^']+)'/g;

const english = loadWords();
const entries = filesOf('content/words/en/*.ftl').flatMap(({ text }) => parse(text, {}).body);
const messages = entries.filter(({ type }) => type === 'Message');
const defined = new Set(
  messages.flatMap(({ id, value, attributes }) => [
    ...(value ? [id.name] : []),
    ...attributes.map((attribute) => `${id.name}.${attribute.id.name}`),
  ]),
);

function usedIds() {
  const code = filesOf('src/**/*.ts', 'src/playground/page/*.js', 'commands/*.ts');
  const used = new Set(matchesIn(code, ASKING).flatMap(([, ...ids]) => ids.filter(Boolean)));
  const t = (id) => used.add(id) && 'words';
  for (const command of registry.commands.values()) {
    definitionOf(command, t);
    if (command.topic) used.add(`command-${command.name}.help`);
  }
  for (const refusal of refusals) drawRefusal(refusal, { t });
  class References extends Visitor {
    visitMessageReference({ id, attribute }) {
      used.add(attribute ? `${id.name}.${attribute.name}` : id.name);
    }
  }
  for (const message of messages) new References().visit(message);
  return used;
}

test('every entry of every language is sound, since the bot would skip a broken one in silence', () => {
  const all = filesOf('content/words/*/*.ftl').flatMap(({ text }) => parse(text, {}).body);
  expect(all.filter(({ type }) => type === 'Junk').map(({ content }) => content)).toEqual([]);
});

test('no message is missing', () => expect([...usedIds().difference(defined)]).toEqual([]));

test('no message is unused', () => expect([...defined.difference(usedIds())]).toEqual([]));

test.each(refusals)('the refusal $code can be drawn from its details', (refusal) => {
  expect(JSON.stringify(drawRefusal(refusal, { t: english }))).not.toMatch(/undefined|NaN|\[object/);
});

test('a message that lacks a value throws', () => expect(() => english('coins', {})).toThrow('$coins'));
