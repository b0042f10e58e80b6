import { once } from 'node:events';
import { createServer } from 'node:http';
import { REST } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { DiscordClock } from '../../src/discord/connecting/discord-clock.ts';
import { transportTo } from '../../src/discord/connecting/transport.ts';

/** discord.js's REST manager on our transport, and a server that meets each request in the next of these ways. */
async function restMeeting(...ways) {
  const server = createServer((_request, response) => ways.shift()(response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const api = `http://127.0.0.1:${server.address().port}/api`;
  return new REST({ api, timeout: 500, makeRequest: transportTo(new URL(api), new DiscordClock()) });
}

const hang = () => {};
const reset = (response) => response.socket.resetAndDestroy();
const close = (response) => response.socket.end();
function answerInPieces(response) {
  const bytes = Buffer.from(JSON.stringify({ name: 'é'.repeat(100_000) }));
  response.writeHead(200, { 'Content-Type': 'application/json' }).write(bytes.subarray(0, 10));
  response.end(bytes.subarray(10));
}

test('a request that hangs, is cut off or is closed on is tried again, and a long answer is read whole', async () => {
  const rest = await restMeeting(hang, reset, close, answerInPieces);
  expect(await rest.get('/anything', { auth: false })).toEqual({ name: 'é'.repeat(100_000) });
});

test('one that is called off is not sent', async () => {
  const rest = await restMeeting(answerInPieces);
  await expect(rest.get('/anything', { auth: false, signal: AbortSignal.abort() })).rejects.toThrow();
  expect(await rest.get('/anything', { auth: false })).toHaveProperty('name');
});
