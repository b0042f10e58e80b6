import { existsSync } from 'node:fs';
import { flushCompileCache } from 'node:module';
import { join } from 'node:path';
import type { Languages } from '../content/translation/languages.ts';
import { ENGLISH, WORDS_FOLDER } from '../content/words.ts';
import { codeOf, HostError, messageOf } from '../host-error.ts';
import { Loopback } from '../loopback/loopback.ts';
import type { Words } from '../playground/protocol.ts';
import { startPlayground } from '../playground/server.ts';
import { setStage } from '../playground/stage.ts';
import { readText } from '../text-file.ts';
import { startBot } from './bot.ts';
import { openGame } from './game.ts';
import { createLog } from './log.ts';
import type { Settings } from './settings.ts';
import { stopOnSignal } from './signals.ts';

/** A file that is missing or broken leaves the page in English. */
function pageFileIn(folder: string): string {
  const path = join(folder, 'playground.ftl');
  try {
    return existsSync(path) ? readText(path) : '';
  } catch (error) {
    console.error(`Could not read ${path}: ${messageOf(error)}`);
    return '';
  }
}

/** The page's own words for each locale. They are read each time, so a translator has only to reload the page. */
export const pageWords =
  (languages: Languages) =>
  (locale: string): Words => {
    const folder = languages.folderFor(locale);
    return {
      locale: folder || locale.startsWith(ENGLISH) ? locale : ENGLISH,
      sources: [folder, join(WORDS_FOLDER, ENGLISH)].flatMap((each) => (each ? pageFileIn(each) : [])),
    };
  };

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
  const wordsFor = pageWords(game.languages);
  const page = await startPlayground(discord, settings.PLAYGROUND_PORT, wordsFor, stage).catch((error) => {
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
