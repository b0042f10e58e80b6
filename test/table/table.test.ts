import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { run, tables } from './run.ts';

describe.each(tables)('%s', (name, cases) => {
  test.each(cases)('%s', (_description, input, expected) => {
    expect(Object.values(expected).flatMap(Object.keys)).not.toEqual([]);
    expect(run(name, input, expected)).toStrictEqual(expected);
  });
});

test('the printed script has a passing row for every case', () => {
  const script = execFileSync(process.execPath, [join(import.meta.dirname, 'print.ts')], { encoding: 'utf8' });
  expect(script).toContain('| Function | # | Description | Sample input | Expected | Actual | P/F |');
  expect(script.match(/\| P \|$/gm)).toHaveLength(tables.flatMap(([, cases]) => cases).length);
});
