import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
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

test('every rule and query has cases', () => {
  const tested = tables.filter(([, cases]) => cases.length > 0).map(([name]) => name);
  expect([...rules, ...Object.keys(queries)].filter((name) => !tested.includes(name))).toEqual([]);
});

test('the printed script has a passing row for every case', () => {
  const script = execFileSync(process.execPath, [join(import.meta.dirname, 'print.ts')], { encoding: 'utf8' });
  expect(script).toContain('| Function | # | Description | Sample input | Expected | Actual | P/F |');
  expect(script.match(/\| P \|$/gm)).toHaveLength(tables.flatMap(([, cases]) => cases).length);
});
