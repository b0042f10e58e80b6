import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { registry } from '../engine/context.ts';
import { queries, run, tables } from './run.ts';

describe.each(tables)('%s', (name, cases) => {
  test.each(cases)('%s', (_description, input, expected) => {
    expect(Object.values(expected).flatMap(Object.keys)).not.toEqual([]);
    expect(run(name, input, expected)).toStrictEqual(expected);
  });
});

const rules = [...registry.actions.values()].filter(({ kind }) => kind === 'rule').map(({ type }) => type);

test.each([...rules, ...Object.keys(queries)])('%s has at least three classes of case', (name) => {
  const cases = tables.flatMap(([tested, each]) => (tested === name ? each : []));
  // Cases that expect the same result are one class.
  const classes = new Set(cases.map(([, , expected]) => inspect(expected, { depth: null, sorted: true })));
  expect(classes.size).toBeGreaterThanOrEqual(3);
});

test('the printed script has a passing row for every case', () => {
  const script = execFileSync(process.execPath, [join(import.meta.dirname, 'print.ts')], { encoding: 'utf8' });
  expect(script).toContain('| Function | # | Description | Sample input | Expected | Actual | P/F |');
  expect(script.match(/\| P \|$/gm)).toHaveLength(tables.flatMap(([, cases]) => cases).length);
});
