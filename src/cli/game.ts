import type { Logger } from 'pino';
import * as commands from '../../commands/index.ts';
import { Cache } from '../content/cache.ts';
import { loadContent } from '../content/load.ts';
import { Languages } from '../content/translation/languages.ts';
import { loadWords, WORDS_FOLDER } from '../content/words.ts';
import type { Game } from '../discord/deciding/perform.ts';
import { Registry } from '../discord/kit/registry.ts';
import { messageOf } from '../host-error.ts';
import { openDatabase } from '../store/open.ts';
import { Store } from '../store/store.ts';
import { upgradeDatabase } from '../store/upgrade.ts';
import { type Settings, storiesFolderOf } from './settings.ts';

const REPORT_EVERY = 20_000;

export async function openGame(settings: Settings, log: Logger, worldFolder?: string): Promise<Game> {
  const storiesFolder = storiesFolderOf(settings);
  const cache = new Cache(settings.CACHE_DIR, (error) =>
    log.warn(`Could not write to CACHE_DIR, so starts are slower: ${messageOf(error)}`),
  );
  const english = { content: await loadContent(storiesFolder, console.error, worldFolder, cache), t: loadWords() };
  const onErasureError = (err: unknown) => log.warn({ err }, 'Could not finish erasing deleted saves; trying again');
  const database = await openDatabase(settings.DATABASE_URL, 'write', onErasureError);
  let upgraded = 0;
  await upgradeDatabase(database, (saves) => {
    upgraded = saves;
    if (saves % REPORT_EVERY === 0) log.info({ saves }, 'Upgrading the saves');
  });
  if (upgraded > 0) log.info({ saves: upgraded }, 'Upgraded the saves');
  return {
    ...english,
    languages: new Languages(english, (problem) => log.error(problem), worldFolder, WORDS_FOLDER, cache),
    store: new Store(database),
    registry: new Registry(Object.values(commands)),
    log,
    tuning: {
      castCooldownMs: settings.CAST_COOLDOWN_SECONDS * 1000,
      encounterCooldownMs: settings.ENCOUNTER_COOLDOWN_SECONDS * 1000,
      voteMs: settings.VOTE_SECONDS * 1000,
      tradeMinAgeMs: settings.TRADE_MIN_AGE_HOURS * 3_600_000,
    },
    random: Math.random,
    clock: Date.now,
  };
}
