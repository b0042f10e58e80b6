import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../src/paths.ts';
import { scratchFolders } from './support/folder.ts';
import { startDiscord } from './support/game.ts';
import { current } from './support/person.ts';
import { botProcess } from './support/process.ts';

const newFolder = scratchFolders();

/** A copy of Geffen with each block of the manual's page added to the file that it names. */
function withManualsGame() {
  const copy = newFolder();
  for (const part of ['bin', 'commands', 'content', 'src', 'package.json', 'tsconfig.json', 'tsconfig.build.json'])
    cpSync(packagePath(part), join(copy, part), { recursive: true });
  symlinkSync(packagePath('node_modules'), join(copy, 'node_modules'));
  for (const [, file, code] of readFileSync(packagePath('docs/games.md'), 'utf8').matchAll(/```\w+ (\S+)\n(.*?)```/gs))
    appendFileSync(join(copy, file), code);
  return copy;
}

test("the manual's game has sound types, and plays from its lobby to its end across a crash", async () => {
  const copy = withManualsGame();
  execFileSync(packagePath('node_modules/.bin/tsc'), ['-p', 'tsconfig.build.json', '--noEmit'], {
    cwd: copy,
    stdio: 'inherit',
  });
  const { discord, problems, person } = await startDiscord();
  onTestFinished(() => discord.close());
  const start = () => botProcess(discord, copy, { VOTE_SECONDS: '3' }, copy);
  const bot = await start();
  const [ada, bob, cy, di] = ['Ada', 'Bob', 'Cy', 'Di'].map((name) => person(name));
  const panel = await ada.type('excuses');
  const live = () => current(discord, panel);
  const press = (who, label) => who.press(label, live());

  expect(await press(ada, 'Start')).toMatchObject({ private: true, text: expect.stringContaining('at least 2') });
  for (const each of [bob, cy, di]) await press(each, 'Join');
  await press(ada, 'Leave');
  expect(live().text).toMatch(/3 of 8\n\*\*Bob\*\* · host/);
  await press(bob, 'Start');

  await bob.submit(await press(bob, 'Make an excuse'), 'I was asleep', '@everyone');
  expect(live().text).toMatch(/1 of 3 have picked/);
  expect(live().text).not.toContain('asleep');
  expect((await ada.submit(await press(ada, 'Make an excuse'), 'Me too', 'Bob')).private).toBe(true);
  await cy.submit(await press(cy, 'Make an excuse'), 'A goose did it', 'The goose');
  await di.submit(await press(di, 'Make an excuse'), 'What cauldron', 'Nobody');
  expect(live().text).toMatch(/Bob.*I was asleep.*\\@everyone.*A goose did it/s);

  expect((await press(cy, 'Cy')).text).toContain('Believing yourself');
  await press(bob, 'Cy');
  await bot.stop('SIGKILL');
  await start();
  await expect.poll(() => live().text, { timeout: 10_000 }).toMatch(/heard enough.*The goose\. \*\*Believed by 1/s);

  expect((await cy.exported()).excuses).toMatchObject([{ text: 'A goose did it', votes: 1 }]);
  expect(problems).toEqual([]);
});
