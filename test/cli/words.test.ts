import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/paths.ts';
import { scratchFolders } from '../support/folder.ts';
import { FRENCH, write } from '../support/french.ts';

const newFolder = scratchFolders();

test('`words` and `story check` say what is missing, and what the English has left behind', () => {
  const copy = newFolder();
  for (const part of ['bin', 'src', 'commands', 'content', 'package.json'])
    cpSync(packagePath(part), join(copy, part), { recursive: true });
  symlinkSync(packagePath('node_modules'), join(copy, 'node_modules'));
  rmSync(join(copy, 'content/words/fr'), { recursive: true, force: true });
  write(join(copy, 'content/words'), { ...FRENCH, '.DS_Store': '', 'pt_PT/items.yaml': '' });
  const geffen = (...args) =>
    spawnSync(process.execPath, ['bin/geffen.js', ...args], { cwd: copy, env: {}, encoding: 'utf8' });

  expect(geffen('words', 'fr', '--done').stdout).toMatch(/missing items.yaml\/tilapia\/name.* 0 stale/s);
  const story = 'content/stories/butler.yaml';
  write(copy, { [story]: readFileSync(packagePath(story), 'utf8').replace(/^title: /, 'title: Not ') });
  const { stdout, stderr, status } = geffen('words');
  expect(stdout).toContain('fr: stale stories/butler.yaml/title: Not ');
  expect(stderr.split('\n').filter((line) => /^(fr|pt_PT):/.test(line))).toEqual([
    'fr: common.ftl/coins uses $pieces, which the English does not have.',
    expect.stringMatching(/^pt_PT: .* named for one of Discord's locales: .*pt-BR/),
  ]);
  expect([stdout + stderr, status]).toEqual([expect.not.stringContaining('.DS_Store'), 1]);
  expect(geffen('story', 'check', story).stderr).toMatch(/fallen behind.*geffen words fr/);
});
