import {
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  type Client,
  InteractionContextType,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import { codeOf } from '../../host-error.ts';

const RETRY_MS = 60_000;
const ENTRY_POINT_LEFT_OUT = 50240;
const SERVER_INSTALL_ONLY = {
  integration_types: [ApplicationIntegrationType.GuildInstall],
  contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
};

/** Replaces every command, except the Entry Point that Discord gives an application with Activities, and insists on. */
async function overwrite({ rest, application }: Client<true>, body: object[]): Promise<void> {
  const route = Routes.applicationCommands(application.id);
  await rest.put(route, { body }).catch(async (error) => {
    if (codeOf(error) !== ENTRY_POINT_LEFT_OUT) throw error;
    const query = new URLSearchParams({ with_localizations: 'true' });
    const registered = (await rest.get(route, { query })) as APIApplicationCommand[];
    const entryPoints = registered.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
    await rest.put(route, { body: [...body, ...entryPoints] });
  });
}

/** Never rejects. Discord keeps the commands of the last start, so the bot plays on while this tries again. */
export async function register(client: Client<true>, definitions: readonly object[], log: Logger): Promise<void> {
  const put = (overrides = {}) =>
    overwrite(
      client,
      definitions.map((definition) => ({ ...definition, ...overrides })),
    );
  try {
    await put().catch(async (error) => {
      if (codeOf(error) !== RESTJSONErrorCodes.InvalidFormBodyOrContentType) throw error;
      await put(SERVER_INSTALL_ONLY);
      log.info('Commands are registered for servers only. To allow user installs, tick User Install in the portal.');
    });
  } catch (error) {
    log.error({ err: error }, 'Could not register the commands; trying again in a minute');
    setTimeout(() => client.isReady() && register(client, definitions, log), RETRY_MS).unref();
  }
}
