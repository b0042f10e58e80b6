import { defineConfig } from 'vitest/config';

// Suites that need more than Node have a project of their own, so that `npm test` needs nothing installed.
const needsMore = ['browser', 'postgres', 'package'];

/** What `npm run test:long` runs, so that `npm test` stays under two minutes. */
const long = [
  // A real process, or several, for every case.
  'faults/processes',
  'faults/appointments',
  'faults/discord',
  'cli/launch',
  'cli/logins',
  'cli/playground',
  'cli/start',
  'cli/words',
  'manual-game',
  // Crowds, thousands of steps or saves, and the largest files.
  '**/crowds',
  '**/random-walk',
  'bot/longest',
  'words/pseudo-locale',
  'store/bounds',
  'store/erasure',
  'story/limits',
  'balance',
].map((name) => `test/${name}.test.ts`);

// Ample, because the checker's and the studio's threads give way to everything else on a busy machine.
const timeouts = { testTimeout: 180_000, hookTimeout: 180_000, expect: { poll: { timeout: 10_000 } } };

// Node loads the source itself, as it does for the bot, and once for each worker instead of once for each file.
// So a test must leave alone whatever it imports, and stop whatever it starts.
const loadedOnce = {
  isolate: false,
  experimental: { viteModuleRunner: false, nodeLoader: false },
  globalSetup: 'test/support/global-setup.ts',
};

export default defineConfig({
  test: {
    // Much of the time goes on waiting for the bot's clock and Discord's deadlines, which needs no core.
    maxWorkers: 3,
    projects: [
      {
        test: {
          name: 'main',
          include: ['test/**/*.test.ts'],
          exclude: [...long, ...needsMore.map((name) => `test/${name}/**`)],
          maxWorkers: 5,
          // Projects with different numbers of workers must take turns.
          sequence: { groupOrder: 1 },
          ...loadedOnce,
          ...timeouts,
        },
      },
      { test: { name: 'long', include: long, ...loadedOnce, ...timeouts } },
      ...needsMore.map((name) => ({ test: { name, include: [`test/${name}/**/*.test.ts`], ...timeouts } })),
    ],
  },
});
