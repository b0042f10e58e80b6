import { STATUS_CODES } from 'node:http';
import type { RESTOptions, ResponseLike } from '@discordjs/rest';
import { type Dispatcher, Headers, Pool } from 'undici';
import { codeOf } from '../../host-error.ts';
import type { DiscordClock } from './discord-clock.ts';

/** All that discord.js and the clock read. Checking and keeping the rest would cost more than reading the response. */
const WANTED_HEADER = /^(content-type|date|retry-after|x-ratelimit-.*)$/i;

/** A response that is handed over once it has been read to its end, so it needs no stream. */
class WholeResponse implements ResponseLike {
  readonly status: number;
  readonly statusText: string;
  readonly ok: boolean;
  readonly headers = new Headers();
  readonly body = null;
  readonly bodyUsed = false;
  readonly chunks: Buffer[] = [];

  constructor(status: number, namesAndValues: Buffer[]) {
    this.status = status;
    this.statusText = STATUS_CODES[status] ?? '';
    this.ok = status >= 200 && status < 300;
    for (let index = 0; index < namesAndValues.length; index += 2) {
      const name = namesAndValues[index]?.toString('latin1') ?? '';
      if (WANTED_HEADER.test(name)) this.headers.append(name, namesAndValues[index + 1]?.toString('latin1') ?? '');
    }
  }

  async arrayBuffer(): Promise<ArrayBuffer> {
    return new Uint8Array(Buffer.concat(this.chunks)).buffer;
  }

  async text(): Promise<string> {
    return String(Buffer.concat(this.chunks));
  }

  async json(): Promise<unknown> {
    return JSON.parse(await this.text());
  }
}

/** The other ways to hear that the far end has closed a connection, as it may do to a kept-alive one at any moment. */
const CLOSED = new Set<unknown>(['UND_ERR_SOCKET', 'EPIPE']);

/**
 * discord.js tries again after a lost connection only if it is reported as a reset. That is not documented, so
 * @discordjs/rest has an exact version in package.json.
 */
const asReset = (cause: Error) =>
  Object.assign(new Error('The connection was closed', { cause }), { code: 'ECONNRESET' });

/**
 * Carries discord.js's requests, which keeps its own queues, timeouts and retries. Its usual way builds a stream for
 * every response, and nearly all of this bot's are empty.
 */
export function transportTo({ origin }: URL, clock: DiscordClock): RESTOptions['makeRequest'] {
  // discord.js times each request itself.
  const pool = new Pool(origin, { headersTimeout: 0, bodyTimeout: 0 });
  return (url, { method, headers, body, signal }) =>
    new Promise((resolve, reject) => {
      const requestedAt = performance.now();
      let response: WholeResponse;
      pool.dispatch({ path: url.slice(origin.length), method, headers, body } as Dispatcher.DispatchOptions, {
        onConnect(abort) {
          if (signal?.aborted) abort(signal.reason);
          else signal?.addEventListener('abort', () => abort(signal.reason));
        },
        onHeaders(status, namesAndValues) {
          response = new WholeResponse(status, namesAndValues);
          clock.noteResponse(response.headers.get('date'), requestedAt);
          return true;
        },
        onData(chunk) {
          response.chunks.push(chunk);
          return true;
        },
        onComplete: () => resolve(response),
        onError: (error) => reject(CLOSED.has(codeOf(error)) ? asReset(error) : error),
      });
    });
}
