import { STATUS_CODES } from 'node:http';
import type { RESTOptions, ResponseLike } from 'discord.js';
import { type Dispatcher, Pool } from 'undici';
import { codeOf } from '../../host-error.ts';
import type { DiscordClock } from './discord-clock.ts';

/** A response that has been read to its end. It has only what discord.js asks of one. */
class WholeResponse {
  readonly status: number;
  readonly statusText: string | undefined;
  readonly ok: boolean;
  readonly chunks: Buffer[] = [];
  readonly #headers = new Map<string, string>();
  readonly headers = {
    get: (name: string) => this.#headers.get(name.toLowerCase()) ?? null,
    has: (name: string) => this.#headers.has(name.toLowerCase()),
  };

  constructor(status: number, namesAndValues: Buffer[]) {
    this.status = status;
    this.statusText = STATUS_CODES[status];
    this.ok = status >= 200 && status < 300;
    for (let index = 0; index < namesAndValues.length; index += 2)
      this.#headers.set(String(namesAndValues[index]).toLowerCase(), String(namesAndValues[index + 1]));
  }

  async arrayBuffer(): Promise<Buffer> {
    return Buffer.concat(this.chunks);
  }

  async json(): Promise<unknown> {
    return JSON.parse(String(await this.arrayBuffer()));
  }
}

/** The other ways to hear that the far end has closed a connection, as it may do to a kept-alive one at any moment. */
const CLOSED = new Set<unknown>(['UND_ERR_SOCKET', 'EPIPE']);

/** discord.js tries again after a lost connection only if it is reported as a reset. */
const asReset = (cause: Error) =>
  Object.assign(new Error('The connection was closed', { cause }), { code: 'ECONNRESET' });

/**
 * Carries discord.js's requests, which keeps its own queues, timeouts and retries. Its usual way builds a stream and a
 * `Headers` for every response, and nearly all of this bot's are empty.
 */
export function transportTo({ origin }: URL, clock: DiscordClock): RESTOptions['makeRequest'] {
  // discord.js times each request itself.
  const pool = new Pool(origin, { headersTimeout: 0, bodyTimeout: 0 });
  return (url, { method, headers, body, signal }) =>
    new Promise((resolve, reject) => {
      const requestedAt = performance.now();
      let response: WholeResponse | undefined;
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
          response?.chunks.push(chunk);
          return true;
        },
        onComplete: () => resolve(response as unknown as ResponseLike),
        onError: (error) => reject(CLOSED.has(codeOf(error)) ? asReset(error) : error),
      });
    });
}
