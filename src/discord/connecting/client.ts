import { Client, DefaultRestOptions, Events, GatewayDispatchEvents, Options, type RateLimitData } from 'discord.js';
import type { DiscordClock } from './discord-clock.ts';
import { guardLogins } from './login-budget.ts';
import { Backoff } from './reconnect.ts';
import { noteThread } from './threads.ts';

export interface Connection {
  apiUrl?: string | undefined;
  /** Without a count, Discord's recommendation is used, all in this process. */
  shardCount?: number | undefined;
  shardIds?: number[] | undefined;
}

/** An acknowledgement that had to wait this long would arrive too late anyway. */
const isPointlessWait = ({ route, retryAfter }: RateLimitData) => route.endsWith('/callback') && retryAfter > 3000;

/** A client that asks for no intents, pings nobody and remembers nobody. */
export function createClient({ apiUrl, shardCount, shardIds }: Connection, clock: DiscordClock): Client {
  const backoff = new Backoff();
  const client: Client = new Client({
    intents: [],
    ...(shardCount ? { shardCount, shards: shardIds ?? [...Array(shardCount).keys()] } : { shards: 'auto' }),
    allowedMentions: { parse: [] },
    makeCache: Options.cacheWithLimits({ UserManager: 0, GuildMemberManager: 0, MessageManager: 0 }),
    // Screens are rendered in the API's own spelling, so there is nothing to convert to snake case.
    jsonTransformer: (value) => value,
    rest: {
      ...(apiUrl && { api: apiUrl }),
      async makeRequest(url, init) {
        const requestedAt = performance.now();
        const response = await DefaultRestOptions.makeRequest(url, init);
        clock.noteResponse(response.headers.get('date'), requestedAt);
        return response;
      },
      rejectOnRateLimit: isPointlessWait,
      // Discord exempts interactions from its global limit, and this bot sends nothing else after start-up.
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      // Each deferred answer leaves a queue behind, which by default is kept for an hour.
      handlerSweepInterval: 60_000,
    },
    ws: {
      buildStrategy(manager) {
        guardLogins(manager, (message) => client.emit(Events.Warn, message));
        return backoff.strategy(manager);
      },
    },
  });
  client.ws.on(GatewayDispatchEvents.InteractionCreate, noteThread);
  return client.on(Events.ShardReconnecting, (shardId) => backoff.noteDrop(shardId));
}

export const inviteLink = (applicationId: string) =>
  `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=0`;
