// What is stored for a server that does not have the bot, and for one that only has it.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DAY_MS } from '../../src/engine/core/calendar.ts';
import { GRACE_DAYS, installs } from '../../src/engine/server/installs.ts';
import { entriesOf } from '../faults/suite.ts';
import { scratchFolders } from '../support/folder.ts';
import { SERVER, startGame } from '../support/game.ts';
import { aWhile } from '../support/night.ts';
import { geffen } from '../support/process.ts';
import { fixture } from '../upgrade-0.2.0-suite.ts';

const newFolder = scratchFolders();

async function expectErasedAfterGrace(game, serverId) {
  const keys = async () =>
    Object.keys(await entriesOf(game.settings.DATABASE_URL)).filter((key) =>
      new RegExp(`^(server|activity|shelf|story-text).*${serverId}`).test(key),
    );
  await expect.poll(() => game.read((records) => records.get(installs, serverId)?.eraseAt)).toBeGreaterThan(0);
  game.time.now += (GRACE_DAYS - 1) * DAY_MS;
  await aWhile();
  expect(await keys()).not.toEqual([]);
  game.time.now += 2 * DAY_MS;
  await expect.poll(keys).toEqual([]);
}

/** The bot on the saves of 0.2.0. */
async function upgraded() {
  const file = join(newFolder(), 'saves.sqlite');
  copyFileSync(fixture('saves.sqlite'), file);
  const game = await startGame({ DATABASE_URL: `sqlite://${file}` });
  onTestFinished(() => {
    // This Discord never had its games' last messages.
    expect(game.problems.splice(0).filter((problem) => !/Unknown (Channel|Message)/.test(problem))).toEqual([]);
    return game.stop();
  });
  game.time.now = JSON.parse(readFileSync(fixture('posted.json'), 'utf8')).writtenAt;
  return game;
}

test('a server that removed the bot before the upgrade is erased after the grace', async () => {
  await expectErasedAfterGrace(await upgraded(), SERVER);
});

test.each([
  ['still has the bot', (game) => game.discord.guilds.add(SERVER)],
  [
    'has only its commands',
    (game) => game.person('Zed', { guildId: SERVER, channelId: '11' }).type('travel', { place: 'taal-lake' }),
  ],
])('one that %s keeps its data through a long quiet', async (_how, show) => {
  const game = await upgraded();
  game.time.now += DAY_MS;
  await show(game);
  await game.restart();
  await aWhile();
  game.time.now += 2 * GRACE_DAYS * DAY_MS;
  await aWhile();
  expect(await entriesOf(game.settings.DATABASE_URL)).toHaveProperty([`shelf:${SERVER}`]);
});

test("a server that is played in only through members' own installs is erased after its last play", async () => {
  const game = await startGame();
  onTestFinished(game.stop);
  const guildId = '900000000000000777';
  await game.person('Ada', { guildId, userInstall: true }).type('travel', { place: 'taal-lake' });
  await expectErasedAfterGrace(game, guildId);
});

test('a store whose bot has only joined servers takes a restore', async () => {
  const DATABASE_URL = `sqlite://${join(newFolder(), 'saves.sqlite')}`;
  const game = await startGame({ DATABASE_URL });
  game.discord.guilds.add(SERVER);
  await expect.poll(() => game.read((records) => records.get(installs, SERVER))).toBeDefined();
  await game.stop();
  const run = geffen(['restore', fixture('backup.gz')], newFolder(), { DATABASE_URL });
  expect([await run.exited, run.stderr]).toEqual([0, '']);
});
