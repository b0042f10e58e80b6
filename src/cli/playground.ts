import { flushCompileCache } from 'node:module';
import { codeOf, HostError } from '../host-error.ts';
import { Loopback } from '../loopback/loopback.ts';
import { HistoryFile } from '../playground/history-file.ts';
import { startPlayground } from '../playground/server.ts';
import { startBot } from './bot.ts';
import { openGame } from './game.ts';
import { createLog } from './log.ts';
import type { Settings } from './settings.ts';
import { stopOnSignal } from './signals.ts';

/** The real bot on a loopback Discord. It never sees the host's token or saves. */
export async function playground(hostSettings: Settings): Promise<void> {
  const discord = await Loopback.start();
  const settings = {
    ...hostSettings,
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: 'sqlite://data/playground.sqlite',
    TRADE_MIN_AGE_HOURS: 0,
    SHARD_COUNT: undefined,
    SHARD_IDS: undefined,
  };
  const bot = await startBot(await openGame(settings, createLog(settings)), settings);
  const history = new HistoryFile('data/playground.channel');
  const page = await startPlayground(discord, settings.PLAYGROUND_PORT, history).catch((error) => {
    if (codeOf(error) !== 'EADDRINUSE') throw error;
    throw new HostError(`Port ${settings.PLAYGROUND_PORT} is in use. Set PLAYGROUND_PORT to another.`);
  });
  stopOnSignal(async () => {
    await page.close();
    await bot.stop();
  });
  console.log(`Play now, with no Discord account, at ${page.url}`);
  flushCompileCache();
}
