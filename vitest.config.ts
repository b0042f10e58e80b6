import { defineConfig } from 'vitest/config';

// Suites that need more than Node have a project of their own, so that `npm test` needs nothing installed.
const needsMore = ['browser', 'postgres', 'package'];
const timeouts = { testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    // Much of the time goes on waiting out Discord's deadlines, which needs no core.
    maxWorkers: 3,
    projects: [
      {
        test: {
          name: 'main',
          include: ['test/**/*.test.ts'],
          exclude: needsMore.map((name) => `test/${name}/**`),
          ...timeouts,
        },
      },
      ...needsMore.map((name) => ({ test: { name, include: [`test/${name}/**/*.test.ts`], ...timeouts } })),
    ],
  },
});
