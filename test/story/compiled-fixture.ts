/* Run this file after raising COMPILER_VERSION, to write that version's fixture. It never overwrites one. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { packagePath } from '../../src/paths.ts';
import { checkStory } from '../../src/stories/check.ts';
import { COMPILER_VERSION, submissionOf } from '../../src/stories/submission.ts';
import { NO_NAMES } from '../support/world.ts';

const NAMES = { ...NO_NAMES, items: [{ id: 'gold', name: 'Gold', emoji: '🪙' }] };
const SOURCES = packagePath('test/fixtures/compiled/sources');

export const fixtureOf = (version) => packagePath(`test/fixtures/compiled/v${version}.json`);

function compile(path) {
  const source = { path, text: readFileSync(`${SOURCES}/${path}`, 'utf8') };
  const { stored, problems } = submissionOf(checkStory(source, NAMES), source);
  if (!stored) throw new Error(`${path}: ${problems[0].message}`);
  return JSON.parse(stored.json);
}

/** What today's compiler stores for each source, by its file's name. */
export const compileSources = () => Object.fromEntries(readdirSync(SOURCES).map((path) => [path, compile(path)]));

if (process.argv[1] === import.meta.filename)
  writeFileSync(fixtureOf(COMPILER_VERSION), `${JSON.stringify(compileSources())}\n`, { flag: 'wx' });
