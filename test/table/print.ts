import { inspect, isDeepStrictEqual } from 'node:util';
import { run, tables } from './run.ts';

const ONE_LINE = { depth: null, breakLength: Number.POSITIVE_INFINITY, compact: true };
const code = (value) => `\`${inspect(value, ONE_LINE)}\``;
const row = (cells) => `| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`;

/** A case that throws fails its own row, and the rest still run. */
function observe(name, input, expected) {
  try {
    return run(name, input, expected);
  } catch (error) {
    return { thrown: String(error) };
  }
}

const columns = ['Function', '#', 'Description', 'Sample input', 'Expected', 'Actual', 'P/F'];
const rows = tables.flatMap(([name, cases]) =>
  cases.map(([description, input, expected], index) => {
    const actual = observe(name, input, expected);
    const mark = isDeepStrictEqual(actual, expected) ? 'P' : 'F';
    return [name, index + 1, description, code(input), code(expected), code(actual), mark];
  }),
);
const failed = rows.filter((cells) => cells.at(-1) === 'F').length;

console.log('# Test script\n\nA sample input names the fields in which a save differs from a newcomer’s.\n');
console.log([columns, columns.map(() => '---'), ...rows].map(row).join('\n'));
console.log(`\n${rows.length - failed} passed, ${failed} failed.`);
if (failed > 0) process.exitCode = 1;
