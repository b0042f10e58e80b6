import { setTimeout } from 'node:timers/promises';
import { type IIdentifyThrottler, SimpleIdentifyThrottler, type WebSocketManager } from '@discordjs/ws';
import { isBadToken } from './application.ts';

/** The share of the day's logins that is never used. It covers those that other shards have begun since the count. */
const RESERVE = 0.05;
const RETRY_MS = 5000;

export const hasLoginsToSpare = (remaining: number, total: number) => remaining > total * RESERVE;

/** How long to wait before logging in, by Discord's own count. */
async function waitForLogins(manager: WebSocketManager, warn: (message: string) => void): Promise<number> {
  try {
    const { total, remaining, reset_after } = (await manager.fetchGatewayInformation(true)).session_start_limit;
    if (hasLoginsToSpare(remaining, total)) return 0;
    const minutes = Math.ceil(reset_after / 60_000);
    warn(`Only ${remaining} of today's ${total} logins are left. Waiting ${minutes} min for Discord to renew them`);
    return Math.max(reset_after, 1);
  } catch (error) {
    // A revoked token has nothing to lose, and the gateway's refusal is what stops the bot.
    if (isBadToken(error)) return 0;
    warn('Could not ask Discord how many logins are left. Trying again');
    return RETRY_MS;
  }
}

/**
 * Discord resets the token of a bot that uses up its logins for the day. Its count is the only one that covers every
 * shard, process and restart, so each login asks for it first. Resuming a session is free, and does not come here.
 */
export async function loginThrottler(
  manager: WebSocketManager,
  warn: (message: string) => void,
): Promise<IIdentifyThrottler> {
  const { session_start_limit } = await manager.fetchGatewayInformation();
  const throttler = new SimpleIdentifyThrottler(session_start_limit.max_concurrency);
  return {
    async waitForIdentify(shardId, signal) {
      for (;;) {
        await throttler.waitForIdentify(shardId, signal);
        const wait = await waitForLogins(manager, warn);
        if (wait === 0) return signal.throwIfAborted();
        await setTimeout(wait, undefined, { signal });
      }
    },
  };
}
