import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readEnvFile } from '../../src/cli/env-file.ts';
import { parseSettings } from '../../src/cli/settings.ts';
import { scratchFolders } from '../support/folder.ts';

const newFolder = scratchFolders();
const DATABASE_URL = 'postgres://me:hunter2@host/db';
const line = `DATABASE_URL=${DATABASE_URL}\n`;

function read(text) {
  const [path, said] = [join(newFolder(), '.env'), []];
  writeFileSync(path, text);
  try {
    const file = readEnvFile(path, ['STORIES_DIR', 'DATABASE_URL'], (warning) => said.push(warning));
    return { settings: parseSettings(file), said };
  } catch (error) {
    return { said: [error.message] };
  }
}

test.each(['STORIES_DIR= \n', 'STORIES_DIR =\t\r\n\r\n', 'STORIES_DIR=\r', 'STORIES_DIR= # none\n', 'OTHER= \n'])(
  '%j is blank, and leaves the next line alone',
  (blank) => expect(read(blank + line)).toEqual({ settings: parseSettings({ DATABASE_URL }), said: [] }),
);

test("quotes, backslashes and another program's long value are read as they are", () => {
  expect(read('KEY="one\ntwo"\nexport stories_dir="C:\\repos\\my #1" # mine')).toMatchObject({
    settings: { STORIES_DIR: 'C:\\repos\\my #1' },
    said: [],
  });
});

test.each([
  [`STORIES_DIR="mine\n${line}OTHER="x"`, 'STORIES_DIR runs on into DATABASE_URL'],
  [`STORIES_DIR= ${line}`, 'STORIES_DIR runs on into DATABASE_URL'],
  [`STORIES_DIR=${DATABASE_URL}`, 'STORIES_DIR must be a folder'],
  [`OTHER="open\n${line}MORE="x"`, 'DATABASE_URL, which is ignored'],
  [`DATABASE_URL: ${DATABASE_URL}`, 'Write it as DATABASE_URL=value'],
  [`set ${line}`, 'Write it as DATABASE_URL=value'],
])('%j is explained, without the password', (text, cause) => {
  const { said } = read(text);
  expect(said).toEqual([expect.stringContaining(cause)]);
  expect(said[0]).not.toContain('hunter2');
});

test('.env.example gives the defaults, even with a space after every line', () => {
  const example = readFileSync('.env.example', 'utf8');
  for (const text of [example, example.replaceAll('\n', ' \n')])
    expect(read(text)).toEqual({ settings: parseSettings(), said: [] });
});

test('git ignores every copy of .env but the example', () => {
  const cwd = newFolder();
  const git = (...args) => execFileSync('git', args, { cwd, encoding: 'utf8', stdio: 'pipe' });
  git('init');
  copyFileSync('.gitignore', join(cwd, '.gitignore'));
  const secret = ['.env', '.env.txt', '.env.local', 'src/.env.old'];
  expect(
    git('check-ignore', '.env.example', ...secret)
      .trim()
      .split('\n'),
  ).toEqual(secret);
});
