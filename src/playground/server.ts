import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { WebSocketServer } from 'ws';
import { UPLOAD_LIMIT } from '../loopback/limits.ts';
import type { Loopback } from '../loopback/loopback.ts';
import { packagePath } from '../paths.ts';
import type { Clock } from './clock.ts';
import type { History } from './history.ts';
import { actorIn, findChannel, findLocale, findPlayer, PLAYERS } from './players.ts';
import type { Words } from './protocol.ts';
import { Seat } from './seat.ts';
import { setStage } from './stage.ts';

/** Room for a command and one file, in base64. */
export const REQUEST_LIMIT = 64 * 1024 + 4 * Math.ceil(UPLOAD_LIMIT / 3);

const PAGE_FOLDER = packagePath('src/playground/page');
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};
const GUARD_HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'same-origin',
  'cache-control': 'no-store',
};

interface Resource {
  headers: Record<string, string>;
  bytes: Uint8Array;
}

/** Everything that the page is made of, by address. No request ever names a path on disk. */
async function readPage(): Promise<Map<string, Resource>> {
  const sources = new Map<string, string | URL>();
  for (const name of await readdir(PAGE_FOLDER)) sources.set(`/${name}`, `${PAGE_FOLDER}/${name}`);
  sources.set('/markdown-it.js', new URL(import.meta.resolve('markdown-it/browser')));
  const fluent = new URL('.', import.meta.resolve('@fluent/bundle/esm/index.js'));
  for (const name of await readdir(fluent)) sources.set(`/fluent/${name}`, new URL(name, fluent));

  const page = new Map<string, Resource>();
  for (const [address, source] of sources) {
    const type = TYPES[extname(address)];
    if (!type) continue;
    page.set(address.replace('index.html', ''), { headers: { 'content-type': type }, bytes: await readFile(source) });
  }
  return page;
}

function findUpload(history: History, query: URLSearchParams): Resource | undefined {
  const player = findPlayer(query.get('player'));
  const message = player && history.find(actorIn(findChannel(query.get('channel')), player), query.get('message'));
  const file = message?.files.find(({ name }) => name === query.get('name'));
  // As an attachment, an uploaded document can never run as part of the page.
  return file && { headers: { 'content-type': file.type, 'content-disposition': 'attachment' }, bytes: file.bytes };
}

/** The host check stops DNS rebinding; the origin check stops other sites open in the same browser. */
function isFromOwnPage({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const hosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  return hosts.includes(host ?? '') && (origin === undefined || origin === `http://${host}`);
}

function addressOf({ url = '' }: IncomingMessage) {
  const [path = '', query] = url.split('?');
  return { path, query: new URLSearchParams(query) };
}

/** Serves a chat page for the bot behind `discord`, on 127.0.0.1. Port 0 takes any free one. */
export async function startPlayground(
  discord: Loopback,
  port: number,
  wordsFor: (locale: string) => Words,
  stage = setStage(discord),
): Promise<{ url: string; clock: Clock; close(): Promise<void> }> {
  const page = await readPage();
  const server = createServer();
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const { history, clock } = stage;

  server.on('request', (request, response) => {
    const refuse = (status: number, reason: string) =>
      response.writeHead(status, { ...GUARD_HEADERS, 'content-type': 'text/plain' }).end(reason);
    if (!isFromOwnPage(request)) return refuse(403, 'The playground answers only its own page, on localhost.');
    if (request.method !== 'GET') return refuse(405, 'The playground takes only GET requests.');
    const { path, query } = addressOf(request);
    const resource = path === '/file' ? findUpload(history, query) : page.get(path);
    if (!resource) return refuse(404, 'There is nothing at this address.');
    return response.writeHead(200, { ...GUARD_HEADERS, ...resource.headers }).end(resource.bytes);
  });

  const sockets = new WebSocketServer({
    server,
    maxPayload: REQUEST_LIMIT,
    verifyClient: ({ req }, settle) => settle(isFromOwnPage(req), 403),
  });
  sockets.on('connection', (socket, request) => {
    const { query } = addressOf(request);
    const player = {
      ...(findPlayer(query.get('player')) ?? PLAYERS[0]),
      locale: findLocale(query.get('locales')?.split(',') ?? []),
    };
    new Seat(socket, player, findChannel(query.get('channel')), discord, stage).open(wordsFor(player.locale));
  });

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    clock,
    async close() {
      history.close();
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
