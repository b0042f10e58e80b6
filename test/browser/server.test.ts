import { once } from 'node:events';
import { get } from 'node:http';
import { expect } from 'vitest';
import { WebSocket } from 'ws';
import { HISTORY_LIMIT } from '../../src/playground/history.ts';
import { actorIn, CHANNELS, PLAYERS } from '../../src/playground/players.ts';
import { REQUEST_LIMIT, startPlayground } from '../../src/playground/server.ts';
import { test } from './fixtures.ts';
import { wordsIn } from './sample-bot.ts';

async function statusOf(url, headers = {}) {
  const [response] = await once(get(url, { headers }), 'response');
  return response.resume().statusCode;
}

async function sit(url, player = PLAYERS[0], channel = CHANNELS[0]) {
  const socket = new WebSocket(`${url}/?player=${player.id}&channel=${channel.id}`);
  const next = async () => JSON.parse((await once(socket, 'message'))[0]);
  return { socket, next, hello: await next() };
}

test('only its own hosts and origin are served', async ({ bot: { url } }) => {
  const { port } = new URL(url);
  expect(await statusOf(url, { origin: url })).toBe(200);
  expect(await statusOf(url, { host: `localhost:${port}`, origin: `http://localhost:${port}` })).toBe(200);
  for (const headers of [
    { host: `other.example:${port}` },
    { host: 'localhost:1' },
    { origin: 'https://other.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
  ]) {
    expect(await statusOf(url, headers)).toBe(403);
    await expect(once(new WebSocket(url, { headers }), 'open')).rejects.toThrow('403');
  }
});

test('it serves the page under a strict policy, and no other file', async ({ bot: { url } }) => {
  expect((await fetch(url)).headers.get('content-security-policy')).toContain("default-src 'none'");
  expect(await statusOf(`${url}/tsconfig.json`)).toBe(404);
  expect(await statusOf(`${url}/..%2Fserver.ts`)).toBe(404);
  expect((await fetch(url, { method: 'POST' })).status).toBe(405);
});

test("another player cannot fetch or press a player's private message", async ({ bot: { url, discord } }) => {
  const { message } = await discord.command(PLAYERS[0], 'show uploads').answer;
  const fileFor = ({ id }) => statusOf(`${url}/file?player=${id}&message=${message.id}&name=notes.txt`);
  expect([await fileFor(PLAYERS[0]), await fileFor(PLAYERS[1])]).toEqual([200, 404]);

  const { socket, next } = await sit(url, PLAYERS[1]);
  socket.send(JSON.stringify({ ticket: 1, action: { kind: 'press', messageId: message.id, customId: 'Wave' } }));
  expect((await next()).outcome).toMatchObject({ kind: 'refused', id: 'playground-notice.no-message' });
});

test('a malformed or oversized request closes only its own socket', async ({ bot: { url } }) => {
  for (const [frame, code] of [
    ['{', 1007],
    ['{"ticket":1,"action":{"kind":"other"}}', 1007],
    ['x'.repeat(REQUEST_LIMIT + 1), 1009],
  ]) {
    const { socket } = await sit(url);
    socket.send(frame);
    expect((await once(socket, 'close'))[0]).toBe(code);
  }
  expect(await statusOf(url)).toBe(200);
});

test('each channel keeps its own latest messages', async ({ bot: { url, discord } }) => {
  discord.messages.create({ id: '1', actor: actorIn(CHANNELS[1], PLAYERS[0]) }, 'say', 0, { content: 'quiet' });
  for (let n = 0; n <= HISTORY_LIMIT; n++)
    discord.messages.create({ id: '1', actor: PLAYERS[0] }, 'say', 0, { content: `${n}` });
  const { posts } = (await sit(url)).hello;
  expect(posts).toHaveLength(HISTORY_LIMIT);
  expect(posts[0].content).toBe('1');
  expect((await sit(url, PLAYERS[0], CHANNELS[1])).hello.posts).toMatchObject([{ content: 'quiet' }]);
});

test('a message cannot be pressed from another channel', async ({ bot: { url, discord } }) => {
  const { message } = await discord.command(PLAYERS[0], 'show panel').answer;
  const { socket, next } = await sit(url, PLAYERS[0], CHANNELS[2]);
  socket.send(JSON.stringify({ ticket: 1, action: { kind: 'press', messageId: message.id, customId: 'Wave' } }));
  expect((await next()).outcome).toMatchObject({ kind: 'refused', id: 'playground-notice.no-message' });
});

test('a port in use is an error', async ({ bot: { url, discord } }) => {
  await expect(startPlayground(discord, Number(new URL(url).port), wordsIn())).rejects.toMatchObject({
    code: 'EADDRINUSE',
  });
});
