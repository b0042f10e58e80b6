import { type APIGatewayBotInfo, Routes } from 'discord.js';
import { hasLoginsToSpare } from '../../discord/connecting/login-budget.ts';
import { type Ask, failedRequest } from './asking.ts';
import { type Finding, fix, note, ok } from './finding.ts';

const TOPIC = 'Logins';

/** Asking uses none of them. */
export async function checkLogins(ask: Ask, shardCount: number | undefined): Promise<Finding> {
  try {
    const { shards, session_start_limit } = await ask<APIGatewayBotInfo>((rest) => rest.get(Routes.gatewayBot()));
    const { remaining, total, reset_after } = session_start_limit;
    const left = `${remaining} of today's ${total} are left`;
    if (!hasLoginsToSpare(remaining, total))
      return fix(
        TOPIC,
        `Only ${left}, so a start waits ${Math.ceil(reset_after / 60_000)} min for Discord to renew them. Stop whatever keeps restarting the bot.`,
      );
    return shardCount !== undefined && shardCount < shards
      ? note(TOPIC, `${left}. Discord recommends ${shards} shards: raise SHARD_COUNT, which is ${shardCount}.`)
      : ok(TOPIC, `${left}.`);
  } catch (error) {
    return failedRequest(TOPIC, error);
  }
}
