import { flushCompileCache } from 'node:module';
import { codeOf, HostError } from '../host-error.ts';
import { Loopback } from '../loopback/loopback.ts';
import { startPlayground } from '../playground/server.ts';
import { setStage } from '../playground/stage.ts';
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
  const stage = setStage(discord, 'data');
  const game = { ...(await openGame(settings, createLog(settings))), clock: () => discord.clock() };
  const bot = await startBot(game, settings);
  const page = await startPlayground(discord, settings.PLAYGROUND_PORT, stage).catch((error) => {
    if (codeOf(error) !== 'EADDRINUSE') throw error;
    throw new HostError(`Port ${settings.PLAYGROUND_PORT} is in use. Set PLAYGROUND_PORT to another.`);
  });
  stopOnSignal(async () => {
    // The bot goes first, so that whatever it posts on its way out is kept.
    await bot.stop();
    await page.close();
  });
  console.log(`Play now, with no Discord account, at ${page.url}`);
  flushCompileCache();
}
