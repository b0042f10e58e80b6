import { LRUCache } from 'lru-cache';
import type { RestResponse } from './types.ts';

const GLOBAL = { requests: 50, ms: 1000 };
const EACH_CHANNEL = { requests: 5, ms: 5000 };

interface Window {
  /** Below zero once a request has been one too many. */
  left: number;
  endsAt: number;
}

function spend(window: Window | undefined, limit: typeof GLOBAL, now: number): Window {
  const { left, endsAt } = window && now < window.endsAt ? window : { left: limit.requests, endsAt: now + limit.ms };
  return { left: left - 1, endsAt };
}

const secondsLeft = ({ endsAt }: Window, now: number) => Math.ceil(endsAt - now) / 1000;

export function tooManyRequests(seconds: number, scope: 'user' | 'global', headers = {}): RestResponse {
  return {
    status: 429,
    headers: { ...headers, 'retry-after': String(seconds), 'x-ratelimit-scope': scope },
    body: { message: 'You are being rate limited.', retry_after: seconds, global: scope === 'global' },
  };
}

/** How fast the bot may post and edit. It goes by real time, in which the bot waits, whatever Discord's clock says. */
export class RateLimits {
  #global: Window | undefined;
  readonly #byChannel = new LRUCache<string, Window>({ max: 1000 });

  /** Counts a request, and answers it through `proceed` if it is within the limits. `date` is Discord's time. */
  pass(channelId: string, date: number, proceed: () => RestResponse): RestResponse {
    const now = performance.now();
    this.#global = spend(this.#global, GLOBAL, now);
    if (this.#global.left < 0) {
      return tooManyRequests(Math.ceil(secondsLeft(this.#global, now)), 'global', { 'x-ratelimit-global': 'true' });
    }
    const window = spend(this.#byChannel.get(channelId), EACH_CHANNEL, now);
    this.#byChannel.set(channelId, window);
    const seconds = secondsLeft(window, now);
    const headers = {
      'x-ratelimit-bucket': 'channel-messages',
      'x-ratelimit-limit': String(EACH_CHANNEL.requests),
      'x-ratelimit-remaining': String(Math.max(window.left, 0)),
      'x-ratelimit-reset': (date / 1000 + seconds).toFixed(3),
      'x-ratelimit-reset-after': String(seconds),
    };
    return window.left < 0 ? tooManyRequests(Math.ceil(seconds), 'user', headers) : { ...proceed(), headers };
  }
}
