import { expect, onTestFinished } from 'vitest';
import { collectMetrics } from '../../src/cli/metrics.ts';
import { startGame } from './game.ts';

export const eventually = (read) => expect.poll(read, { timeout: 60_000 });
export const outcome = (name) => `interactions_total{outcome="${name}"}`;
export const seriesIn = (text) =>
  Object.fromEntries(Array.from(text.matchAll(/^geffen_(\S+) (\S+)$/gm), ([, name, value]) => [name, Number(value)]));

export async function measuredGame(...settings) {
  const game = await startGame(...settings);
  onTestFinished(game.stop);
  const registry = collectMetrics();
  const shows = (series) => eventually(async () => seriesIn(await registry.metrics())).toMatchObject(series);
  return { game, ada: game.person(), shows };
}
