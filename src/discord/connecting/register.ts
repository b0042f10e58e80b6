import {
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import { codeOf } from '../../host-error.ts';

const RETRY_MS = 60_000;
const ENTRY_POINT_LEFT_OUT = 50240;

interface Definition {
  contexts?: InteractionContextType[] | null | undefined;
}

interface Registrar {
  rest: REST;
  applicationId: string;
  log: Logger;
  /** Once this is aborted, a failed registration is not tried again. */
  stopped: AbortSignal;
}

/** For an application that users cannot install. Only a user install reaches DMs other than the bot's own. */
export const forServerInstall = (definition: Definition) => ({
  ...definition,
  integration_types: [ApplicationIntegrationType.GuildInstall],
  contexts: definition.contexts?.filter((context) => context !== InteractionContextType.PrivateChannel),
});

export async function registeredCommands(rest: REST, applicationId: string): Promise<APIApplicationCommand[]> {
  const query = new URLSearchParams({ with_localizations: 'true' });
  return (await rest.get(Routes.applicationCommands(applicationId), { query })) as APIApplicationCommand[];
}

export const isEntryPoint = ({ type }: APIApplicationCommand) => type === ApplicationCommandType.PrimaryEntryPoint;

/** Replaces every command, except the Entry Point that Discord gives an application with Activities, and insists on. */
async function overwrite({ rest, applicationId }: Registrar, body: readonly object[]): Promise<void> {
  const route = Routes.applicationCommands(applicationId);
  await rest.put(route, { body }).catch(async (error) => {
    if (codeOf(error) !== ENTRY_POINT_LEFT_OUT) throw error;
    const entryPoints = (await registeredCommands(rest, applicationId)).filter(isEntryPoint);
    await rest.put(route, { body: [...body, ...entryPoints] });
  });
}

/** Never rejects. Discord keeps the commands of the last start, so the bot plays on while this tries again. */
export async function register(registrar: Registrar, definitions: readonly Definition[]): Promise<void> {
  const { log, stopped } = registrar;
  try {
    await overwrite(registrar, definitions).catch(async (error) => {
      if (codeOf(error) !== RESTJSONErrorCodes.InvalidFormBodyOrContentType) throw error;
      await overwrite(registrar, definitions.map(forServerInstall));
      log.info('Commands are registered for servers only. To allow user installs, tick User Install in the portal.');
    });
  } catch (error) {
    log.error({ err: error }, 'Could not register the commands; trying again in a minute');
    setTimeout(() => stopped.aborted || register(registrar, definitions), RETRY_MS).unref();
  }
}
