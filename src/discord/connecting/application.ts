import { type APIApplication, DiscordAPIError, PermissionFlagsBits, type REST, Routes } from 'discord.js';

const { ViewChannel, SendMessages, SendMessagesInThreads, AttachFiles } = PermissionFlagsBits;
/** Only for messages that answer no interaction, such as a vote's result after a restart. */
const PERMISSIONS = ViewChannel | SendMessages | SendMessagesInThreads | AttachFiles;

export const inviteLink = (applicationId: string) =>
  `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${PERMISSIONS}`;

export const isBadToken = (error: unknown) => error instanceof DiscordAPIError && error.status === 401;

export const applicationOf = async (rest: REST) => (await rest.get(Routes.currentApplication())) as APIApplication;

/** Whether Discord posts the application's interactions to a web address, and so sends none down the gateway. */
export async function hasEndpointUrl(rest: REST): Promise<boolean> {
  try {
    return Boolean((await applicationOf(rest)).interactions_endpoint_url);
  } catch (error) {
    if (isBadToken(error)) throw error;
    // The bot can play without knowing, and logging in reports a Discord that is out of reach.
    return false;
  }
}
