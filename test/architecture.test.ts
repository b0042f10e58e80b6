import { dirname, relative, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { after, showing } from '../src/discord/kit/handlers.ts';
import { Registry } from '../src/discord/kit/registry.ts';
import { actionType } from '../src/engine/core/action.ts';
import { rule } from '../src/engine/core/rule.ts';
import { packagePath } from '../src/paths.ts';
import { registry } from './engine/context.ts';
import { filesOf } from './support/source.ts';

const engine = filesOf('src/engine/**/*.ts');
const nameOf = (path) => relative(packagePath(), path);

test('the engine rolls no dice but those of its context', () => {
  expect(engine.filter(({ text }) => /\bMath\.random\b/.test(text)).map(({ path }) => nameOf(path))).toEqual([]);
});

test('a view and a rule cannot share a name', () => {
  const draw = () => ({ blocks: [] });
  const waving = rule('wave', {}, (player) => ({ player, event: null }));
  const commands = [
    { name: 'look', screens: [showing(actionType('wave', {}), draw)] },
    { name: 'greet', screens: [after(waving, draw)] },
  ];
  expect(() => new Registry(commands)).toThrow('The name "wave" is taken twice');
});

test("every rule is listed by some command's screens", async () => {
  const modules = await Promise.all(engine.map(({ path }) => import(path)));
  const rules = modules.flatMap(Object.values).filter((each) => each?.run && each.type);
  expect(rules.length).toBeGreaterThan(0);
  expect(rules.filter(({ type, run }) => registry.actions.get(type)?.run !== run).map(({ type }) => type)).toEqual([]);
});

// The linter's own rule passes over imports of types.
test('no file imports itself by way of others, even for a type', () => {
  const imports = new Map(
    filesOf('src/**/*.ts').map(({ path, text }) => [
      path,
      [...text.matchAll(/from '(\.[^']+)'/g)].map(([, target]) => resolve(dirname(path), target)),
    ]),
  );
  const cycles = [];
  const visited = new Set();
  const visit = (path, trail) => {
    if (trail.includes(path)) cycles.push([...trail.slice(trail.indexOf(path)), path].map(nameOf).join(' → '));
    if (visited.has(path)) return;
    visited.add(path);
    for (const target of imports.get(path) ?? []) visit(target, [...trail, path]);
  };
  for (const path of imports.keys()) visit(path, []);
  expect(cycles).toEqual([]);
});
