import { type APIApplication, DiscordAPIError, type REST, Routes } from 'discord.js';

export const inviteLink = (applicationId: string) =>
  `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=0`;

export const isBadToken = (error: unknown) => error instanceof DiscordAPIError && error.status === 401;

/** Whether Discord posts the application's interactions to a web address, and so sends none down the gateway. */
export async function hasEndpointUrl(rest: REST): Promise<boolean> {
  try {
    const application = (await rest.get(Routes.currentApplication())) as APIApplication;
    return Boolean(application.interactions_endpoint_url);
  } catch (error) {
    if (isBadToken(error)) throw error;
    // The bot can play without knowing, and logging in reports a Discord that is out of reach.
    return false;
  }
}
