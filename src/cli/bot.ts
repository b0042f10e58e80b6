import { GatewayCloseCodes } from 'discord.js';
import { hasEndpointUrl, inviteLink } from '../discord/connecting/application.ts';
import { definitionsOf } from '../discord/connecting/definitions.ts';
import { DiscordClock } from '../discord/connecting/discord-clock.ts';
import { Gateway } from '../discord/connecting/gateway.ts';
import { register } from '../discord/connecting/register.ts';
import { createRest } from '../discord/connecting/rest.ts';
import type { Game } from '../discord/deciding/perform.ts';
import { Router } from '../discord/deciding/router.ts';
import { Uploads } from '../discord/reading/uploads.ts';
import { CrowdedMessages } from '../discord/replying/crowded-messages.ts';
import { LateEdits } from '../discord/replying/late-edits.ts';
import { Clock } from '../discord/unattended/clock.ts';
import { Courier } from '../discord/unattended/courier.ts';
import { Installs } from '../discord/unattended/installs.ts';
import { Presence } from '../discord/unattended/presence.ts';
import { HostError } from '../host-error.ts';
import { Studio } from '../pictures/studio.ts';
import { within } from '../within.ts';
import { BAD_TOKEN, ENDPOINT_URL, explainConnection, SEE_DOCTOR } from './advice.ts';
import type { Health } from './health.ts';
import { recompileStories } from './recompile.ts';
import type { Settings } from './settings.ts';

const DISCONNECT_MS = 2000;
const FINISH_MS = 20_000;
const WORTH_LOGGING_MS = 10_000;

export interface Bot {
  name: string;
  inviteLink: string;
  /** Resolves, with advice for the host, if Discord turns the bot away for good. */
  dismissed: Promise<string>;
  health(): Promise<Health>;
  /** Stops taking interactions, and finishes those in flight. */
  stop(): Promise<void>;
}

/** Why Discord closed the gateway for good. Reconnecting would not help. */
function explainClose(code: GatewayCloseCodes): string {
  if (code === GatewayCloseCodes.AuthenticationFailed) return BAD_TOKEN;
  return `Discord closed the connection (${GatewayCloseCodes[code]}). Check SHARD_COUNT and SHARD_IDS.`;
}

/** Connects a game to Discord and registers the commands. Stopping the bot closes the game's store. */
export async function startBot(opened: Game, settings: Settings): Promise<Bot> {
  const presence = new Presence(opened.clock);
  const game = { ...opened, awakeSince: presence.awakeSince };
  const { log, registry, store } = game;
  const { DISCORD_TOKEN: token = '', DISCORD_API_URL: apiUrl, SHARD_COUNT: shardCount, SHARD_IDS: shardIds } = settings;
  const discordClock = new DiscordClock();
  const rest = createRest(token, discordClock, apiUrl);
  const studio = settings.PICTURES ? new Studio((err) => log.warn({ err }, 'Could not draw a picture')) : undefined;
  const crowded = new CrowdedMessages(game.clock, (err) => log.warn({ err }, 'Could not deliver an answer'));
  const lateEdits = new LateEdits((err) => log.warn({ err }, 'Could not put the newest screen back'));
  const services = { rest, registry, log, crowded, lateEdits, studio };
  const courier = new Courier(game, services, presence);
  const clock = new Clock(game, presence, courier);
  const installs = new Installs(game);
  const uploads = new Uploads(game.content, apiUrl, game.clock, studio);
  const router = new Router(game, services, discordClock, uploads, courier);
  const gateway = new Gateway({ token, rest, shardCount, shardIds }, log, {
    onInteraction: (interaction) => router.handle(interaction),
    onInstall: (...news) => installs.note(...news),
    onLogin: (...news) => installs.noteLogin(...news),
  });
  const stopping = new AbortController();

  const stop = async () => {
    stopping.abort();
    await within(DISCONNECT_MS, gateway.close(), undefined);
    await within<unknown>(FINISH_MS, Promise.all([router.close(), clock.stop(), installs.idle()]), undefined);
    await within(DISCONNECT_MS, courier.stop(), undefined);
    await within<unknown>(DISCONNECT_MS, Promise.all([store.close(), studio?.close()]), undefined);
  };
  const health = async () => ({ store: await store.isHealthy(), gateway: await gateway.isHealthy() });

  try {
    // Asked first, so that a supervisor's restarts use none of the day's logins.
    if (await hasEndpointUrl(rest)) throw new HostError(ENDPOINT_URL);
    const login = await gateway.connect();
    if (typeof login === 'number') throw new HostError(explainClose(login));
    const { application, user } = login;
    presence.shards = await gateway.shards();
    clock.start(() => gateway.isHealthy());
    courier.start();
    await register({ rest, applicationId: application.id, log, stopped: stopping.signal }, definitionsOf(game));
    const began = performance.now();
    store.rebuildIndexes().then(
      (indexes) =>
        indexes.length > 0 && performance.now() - began > WORTH_LOGGING_MS && log.info({ indexes }, 'Rebuilt indexes'),
      (err) => log.error({ err }, 'Could not rebuild the indexes; the next start tries again'),
    );
    void recompileStories(game, stopping.signal);
    const dismissed = gateway.dismissed.then(explainClose);
    return { name: user.username, inviteLink: inviteLink(application.id), dismissed, health, stop };
  } catch (error) {
    await stop();
    throw error instanceof HostError ? error : new HostError(`${explainConnection(error)} ${SEE_DOCTOR}`);
  }
}
