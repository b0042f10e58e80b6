import { expect, onTestFinished, test } from 'vitest';
import { scratchFolders } from '../support/folder.ts';
import { startDiscord } from '../support/game.ts';
import { botProcess } from '../support/process.ts';

const newFolder = scratchFolders();
const eventually = (read) => expect.poll(read, { timeout: 20_000 });
/** After this close code a session cannot be resumed. */
const INVALID_SEQUENCE = 4007;

test("shards in several processes leave the last of the day's logins alone, until Discord renews them", async () => {
  const { discord } = await startDiscord();
  onTestFinished(() => discord.close());
  discord.intercept = (request, proceed) => {
    const response = proceed();
    if (request.path === '/gateway/bot') response.body.session_start_limit.reset_after = 200;
    return response;
  };
  const start = (SHARD_IDS) => botProcess(discord, newFolder(), { SHARD_COUNT: '3', SHARD_IDS });
  const bots = await Promise.all(['0', '1'].map(start));

  discord.gateway.identifies = 960;
  discord.gateway.drop(INVALID_SEQUENCE);
  const newcomer = start('2');
  for (const bot of bots) await eventually(() => bot.stderr).toContain("Only 40 of today's 1000 logins are left");
  expect(discord.gateway.identifies).toBe(960);

  discord.gateway.identifies = 0;
  await newcomer;
  await eventually(() => discord.gateway.identifies).toBe(3);
});
