import { DefaultRestOptions, type RateLimitData, REST } from 'discord.js';
import type { DiscordClock } from './discord-clock.ts';
import { transportTo } from './transport.ts';

/** An acknowledgement that had to wait this long would arrive too late anyway. */
const isPointlessWait = ({ route, retryAfter }: RateLimitData) => route.endsWith('/callback') && retryAfter > 3000;

/** discord.js's REST manager, which queues, times and retries every request to Discord. */
export function createRest(token: string, clock: DiscordClock, apiUrl: string = DefaultRestOptions.api): REST {
  const api = new URL(apiUrl);
  return new REST({
    api: api.href.replace(/\/$/, ''),
    makeRequest: transportTo(api, clock),
    rejectOnRateLimit: isPointlessWait,
    // Discord exempts interactions from its global limit, and the bot paces its own posts.
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    // Each deferred answer leaves a queue behind, which by default is kept for an hour.
    handlerSweepInterval: 60_000,
  }).setToken(token);
}
