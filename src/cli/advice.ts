import { isBadToken } from '../discord/connecting/application.ts';
import { messageOf } from '../host-error.ts';

export const PORTAL = 'https://discord.com/developers/applications';

export const SEE_DOCTOR = 'To check everything at once, run "npx geffen doctor".';

export const BAD_TOKEN = `Discord rejected DISCORD_TOKEN. Get a new one with Reset Token on the Bot page at ${PORTAL}.`;

export const ENDPOINT_URL = `Discord sends this application's commands to its Interactions Endpoint URL, so the bot would get none. Clear that field on the General Information page at ${PORTAL}.`;

export function explainConnection(error: unknown): string {
  if (isBadToken(error)) return BAD_TOKEN;
  return `Could not connect to Discord (${messageOf(error)}). Check the network and DISCORD_API_URL.`;
}
