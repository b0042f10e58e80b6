import { DiscordAPIError, HTTPError, type REST } from 'discord.js';
import { isBadToken } from '../../discord/connecting/application.ts';
import { explainConnection } from '../advice.ts';
import { type Finding, failure } from './finding.ts';

/** Makes a request of Discord, and does not wait long for it. */
export type Ask = <Answer>(request: (rest: REST) => Promise<unknown>) => Promise<Answer>;

/** `advice` is for a request that Discord understood, and turned down. */
export function failedRequest(
  topic: string,
  error: unknown,
  advice = 'Try again, and report it if it lasts.',
): Finding {
  if (error instanceof HTTPError)
    return failure(topic, `Discord is failing (${error.status}). See https://discordstatus.com, and try again later.`);
  if (error instanceof DiscordAPIError && !isBadToken(error))
    return failure(topic, `Discord refused (${error.code ?? error.status}: ${error.message}). ${advice}`);
  return failure(topic, explainConnection(error));
}
