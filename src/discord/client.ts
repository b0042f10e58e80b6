import { Client, Options } from 'discord.js';

/** A client that asks for no intents, pings nobody and remembers nobody. */
export function createClient(apiUrl: string | undefined): Client {
  return new Client({
    intents: [],
    allowedMentions: { parse: [] },
    makeCache: Options.cacheWithLimits({ UserManager: 0, GuildMemberManager: 0, MessageManager: 0 }),
    // Screens are rendered in the API's own spelling, so there is nothing to convert to snake case.
    jsonTransformer: (value) => value,
    rest: apiUrl ? { api: apiUrl } : {},
  });
}

export const inviteLink = (applicationId: string) =>
  `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=0`;
