import { WebSocketManager, WebSocketShardEvents, WebSocketShardStatus } from '@discordjs/ws';
import {
  type APIInteraction,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  type GatewayReadyDispatchData,
  type REST,
} from 'discord.js';
import type { Logger } from 'pino';
import { loginThrottler } from './login-budget.ts';
import { Sessions } from './sessions.ts';

interface Connection {
  token: string;
  rest: REST;
  /** Without a count, Discord's recommendation is used, all in this process. */
  shardCount: number | undefined;
  shardIds: number[] | undefined;
}

interface Listener {
  onInteraction(interaction: APIInteraction): void;
  onInstall(serverId: string, isIn: boolean): void;
  onLogin(serverIds: string[], shardId: number, shardCount: number): void;
}

/** Reconnecting after one of these would only be refused again. */
const FINAL_CODES = new Set([
  GatewayCloseCodes.AuthenticationFailed,
  GatewayCloseCodes.InvalidShard,
  GatewayCloseCodes.ShardingRequired,
  GatewayCloseCodes.InvalidAPIVersion,
  GatewayCloseCodes.InvalidIntents,
  GatewayCloseCodes.DisallowedIntents,
]);

/**
 * Brings interactions from Discord, as plain data, through discord.js's own gateway package. Its `Client` would build
 * objects for the user, the member and every part of a pressed message, and hold them until its last shard was ready.
 */
export class Gateway {
  readonly #manager: WebSocketManager;
  readonly #sessions = new Sessions();
  readonly #ready = Promise.withResolvers<GatewayReadyDispatchData>();
  readonly #dismissal = Promise.withResolvers<GatewayCloseCodes>();
  /** Resolves, with the close code, if Discord turns the bot away for good. */
  readonly dismissed = this.#dismissal.promise;
  /** True from `connect` until `close`. Trouble before that is reported by `connect`, and is not also logged. */
  #isOpen = false;

  constructor(connection: Connection, log: Logger, listener: Listener) {
    const { token, rest, shardCount = null, shardIds = null } = connection;
    const sessions = this.#sessions;
    this.#manager = new WebSocketManager({
      token,
      rest,
      shardCount,
      shardIds,
      // Interactions need no intent. This one, which is not privileged, tells when a server removes the bot.
      intents: GatewayIntentBits.Guilds,
      buildIdentifyThrottler: (manager) => loginThrottler(manager, (message) => log.warn(message)),
      retrieveSessionInfo: (shardId) => sessions.retrieve(shardId),
      updateSessionInfo: (shardId, session) => sessions.update(shardId, session),
    })
      .on(WebSocketShardEvents.Dispatch, ({ data }) => {
        if (data.t === GatewayDispatchEvents.InteractionCreate) listener.onInteraction(data.d);
        else if (data.t === GatewayDispatchEvents.GuildCreate) listener.onInstall(data.d.id, true);
        else if (data.t === GatewayDispatchEvents.GuildDelete && !data.d.unavailable)
          listener.onInstall(data.d.id, false);
      })
      .on(WebSocketShardEvents.Ready, ({ data, shardId }) => {
        sessions.noteConnected(shardId);
        this.#ready.resolve(data);
        listener.onLogin(
          data.guilds.map(({ id }) => id),
          shardId,
          data.shard?.[1] ?? shardCount ?? 1,
        );
        if (this.#isOpen) log.info({ shard: shardId }, 'Gateway logged in again');
      })
      .on(WebSocketShardEvents.Resumed, ({ shardId }) => {
        sessions.noteConnected(shardId);
        log.info({ shard: shardId }, 'Gateway resumed');
      })
      .on(WebSocketShardEvents.Closed, ({ code, shardId }) => {
        if (FINAL_CODES.has(code)) return this.#dismissal.resolve(code);
        sessions.noteDrop(shardId);
        if (this.#isOpen) log.warn({ shard: shardId, code }, 'Gateway dropped; reconnecting');
      })
      .on(WebSocketShardEvents.Error, ({ error, shardId }) => {
        if (this.#isOpen) log.warn({ err: error, shard: shardId }, 'Gateway error');
      });
  }

  /** Resolves once every shard is ready, with who the bot is, or with the close code if Discord turns it away. */
  async connect(): Promise<GatewayReadyDispatchData | GatewayCloseCodes> {
    const dismissal = await Promise.race([this.dismissed, this.#manager.connect()]);
    if (dismissal) return dismissal;
    this.#isOpen = true;
    return this.#ready.promise;
  }

  async shards() {
    return { count: await this.#manager.getShardCount(), ids: await this.#manager.getShardIds() };
  }

  async isHealthy(): Promise<boolean> {
    const statuses = await this.#manager.fetchStatus();
    return this.#isOpen && statuses.every((status) => status === WebSocketShardStatus.Ready);
  }

  async close(): Promise<void> {
    this.#isOpen = false;
    this.#sessions.close();
    await this.#manager.destroy();
  }
}
