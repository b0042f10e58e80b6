import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { test as base, describe } from 'vitest';
import { startGame } from '../support/game.ts';

// These wait out discord.js's pauses, so each has its own bot and they wait together.
const test = base.extend('game', async ({ task: _ }, { onCleanup }) => {
  const game = await startGame();
  onCleanup(game.stop);
  return game;
});

describe.concurrent('a gateway that drops', () => {
  test('is logged in to afresh if the resume address is dead', async ({ game, expect, onTestFinished }) => {
    let tries = 0;
    const dead = createServer().on('upgrade', (_request, socket) => {
      tries++;
      socket.end('HTTP/1.1 503 Service Unavailable\r\n\r\n');
    });
    await once(dead.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void dead.close());
    const { gateway } = game.discord;
    gateway.resumeUrl = `ws://127.0.0.1:${dead.address().port}`;
    await game.restart();

    gateway.identifies = 0;
    gateway.drop(4000);
    await expect.poll(() => game.logs.at(-1)?.msg, { timeout: 15_000 }).toBe('Gateway logged in again');
    expect([tries, gateway.identifies]).toEqual([3, 1]);
    expect((await game.person().type('bag')).text).toContain('Your bag');
  });

  test('is resumed every time, so long as resuming works', async ({ game, expect }) => {
    const { gateway } = game.discord;
    const resumed = () => game.logs.filter(({ msg }) => msg === 'Gateway resumed').length;
    for (let drops = 1; drops <= 4; drops++) {
      gateway.drop(4000);
      await expect.poll(resumed, { timeout: 15_000 }).toBe(drops);
    }
    expect(gateway.identifies).toBe(1);
  });

  test('is not reconnected to by a bot that has stopped meanwhile', async ({ game, expect }) => {
    const { gateway } = game.discord;
    gateway.drop(4000);
    await expect.poll(() => game.logs.at(-1)?.msg, { interval: 5 }).toContain('Gateway dropped');
    await game.restart();
    // Long enough for it to find its session gone, wait its turn and log in.
    await setTimeout(7500);
    expect(gateway).toMatchObject({ identifies: 2, resumes: 0 });
  });
});
