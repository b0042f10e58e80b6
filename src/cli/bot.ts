import { GatewayCloseCodes } from 'discord.js';
import { hasEndpointUrl, inviteLink, isBadToken } from '../discord/connecting/application.ts';
import { definitionOf } from '../discord/connecting/definitions.ts';
import { DiscordClock } from '../discord/connecting/discord-clock.ts';
import { Gateway } from '../discord/connecting/gateway.ts';
import { register } from '../discord/connecting/register.ts';
import { createRest } from '../discord/connecting/rest.ts';
import type { Game } from '../discord/deciding/perform.ts';
import { Router } from '../discord/deciding/router.ts';
import { translatedLocales } from '../discord/kit/languages.ts';
import { Uploads } from '../discord/reading/uploads.ts';
import { HostError, messageOf } from '../host-error.ts';
import { Studio } from '../pictures/studio.ts';
import { within } from '../within.ts';
import type { Health } from './health.ts';
import { recompileStories } from './recompile.ts';
import type { Settings } from './settings.ts';

const DISCONNECT_MS = 2000;
const FINISH_MS = 20_000;

export interface Bot {
  name: string;
  inviteLink: string;
  /** Resolves, with advice for the host, if Discord turns the bot away for good. */
  dismissed: Promise<string>;
  health(): Promise<Health>;
  /** Stops taking interactions, and finishes those in flight. */
  stop(): Promise<void>;
}

const BAD_TOKEN =
  'Discord rejected DISCORD_TOKEN. Get a new one with Reset Token on the Bot page at https://discord.com/developers/applications.';

const ENDPOINT_URL =
  "Discord sends this application's commands to its Interactions Endpoint URL, so the bot would get none. Clear that field on the General Information page at https://discord.com/developers/applications.";

/** Why Discord closed the gateway for good. Reconnecting would not help. */
function explainClose(code: GatewayCloseCodes): string {
  if (code === GatewayCloseCodes.AuthenticationFailed) return BAD_TOKEN;
  return `Discord closed the connection (${GatewayCloseCodes[code]}). Check SHARD_COUNT and SHARD_IDS.`;
}

function explainLogin(error: unknown): string {
  if (isBadToken(error)) return BAD_TOKEN;
  return `Could not connect to Discord (${messageOf(error)}). Check the network and DISCORD_API_URL.`;
}

/** Connects a game to Discord and registers the commands. Stopping the bot closes the game's store. */
export async function startBot(game: Game, settings: Settings): Promise<Bot> {
  const { log, registry, store, t, languages } = game;
  const { DISCORD_TOKEN: token = '', DISCORD_API_URL: apiUrl, SHARD_COUNT: shardCount, SHARD_IDS: shardIds } = settings;
  const discordClock = new DiscordClock();
  const rest = createRest(token, discordClock, apiUrl);
  const studio = settings.PICTURES ? new Studio((err) => log.warn({ err }, 'Could not draw a picture')) : undefined;
  const router = new Router(game, rest, discordClock, studio, new Uploads(game.content, apiUrl, game.clock, studio));
  const gateway = new Gateway({ token, rest, shardCount, shardIds }, log, (interaction) => router.handle(interaction));
  const stopping = new AbortController();

  const stop = async () => {
    stopping.abort();
    await within(DISCONNECT_MS, gateway.close(), undefined);
    await within(FINISH_MS, router.close(), undefined);
    await within<unknown>(DISCONNECT_MS, Promise.all([store.close(), studio?.close()]), undefined);
  };
  const health = async () => ({ store: await store.isHealthy(), gateway: await gateway.isHealthy() });

  try {
    // Asked first, so that a supervisor's restarts use none of the day's logins.
    if (await hasEndpointUrl(rest)) throw new HostError(ENDPOINT_URL);
    const login = await gateway.connect();
    if (typeof login === 'number') throw new HostError(explainClose(login));
    const { application, user } = login;
    const translations = translatedLocales(languages).map((locale) => languages.wordsFor(locale));
    await register(
      { rest, applicationId: application.id, log, stopped: stopping.signal },
      Array.from(registry.commands.values(), (command) => definitionOf(command, t, translations)),
    );
    store.rebuildIndexes().then(
      (indexes) => indexes.length > 0 && log.info({ indexes }, 'Rebuilt indexes'),
      (err) => log.error({ err }, 'Could not rebuild the indexes; the next start tries again'),
    );
    void recompileStories(game, stopping.signal);
    const dismissed = gateway.dismissed.then(explainClose);
    return { name: user.username, inviteLink: inviteLink(application.id), dismissed, health, stop };
  } catch (error) {
    await stop();
    throw error instanceof HostError ? error : new HostError(explainLogin(error));
  }
}
