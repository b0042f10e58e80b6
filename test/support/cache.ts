import { hash } from 'node:crypto';
import { join } from 'node:path';
import { Cache } from '../../src/content/cache.ts';
import { loadContent } from '../../src/content/load.ts';
import { packagePath } from '../../src/paths.ts';

const root = process.env.GEFFEN_TEST_CACHE;

/**
 * The `CACHE_DIR` of all the run's bots in one world, so that content is checked once and not at every start. A result
 * is kept under the stamp of its files, so no test can be given another's. Without global-setup.ts there is none.
 */
export const sharedCache = (world = packagePath('content')) => root && join(root, hash('sha256', world));

/** A copy of the caller's own, by default of the game as shipped. */
export const cachedContent = (stories = undefined, world = undefined) =>
  loadContent(stories, console.error, world, new Cache(sharedCache(world)));
