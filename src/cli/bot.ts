import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { type Client, DiscordjsErrorCodes, Events, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { commands } from '../../commands/index.ts';
import { loadContent } from '../content/load.ts';
import { createClient, inviteLink } from '../discord/client.ts';
import type { Game } from '../discord/perform.ts';
import { Router } from '../discord/router.ts';
import { codeOf, HostError, messageOf } from '../host-error.ts';
import { openDatabase } from '../store/open.ts';
import { Store } from '../store/store.ts';
import type { Settings } from './settings.ts';

/** The default need not exist, but a folder that the host names is reported if it doesn't. */
const STORIES_DIR = 'stories';

export interface Bot {
  name: string;
  inviteLink: string;
  stop(): Promise<void>;
}

export async function openGame(settings: Settings): Promise<Game> {
  return {
    content: loadContent(settings.STORIES_DIR ?? (existsSync(STORIES_DIR) ? STORIES_DIR : undefined)),
    store: new Store(await openDatabase(settings.DATABASE_URL)),
    tuning: {
      castCooldownMs: settings.CAST_COOLDOWN_SECONDS * 1000,
      encounterCooldownMs: settings.ENCOUNTER_COOLDOWN_SECONDS * 1000,
    },
    random: Math.random,
    clock: Date.now,
  };
}

function explain(error: unknown): HostError {
  if (codeOf(error) === DiscordjsErrorCodes.TokenInvalid || messageOf(error) === 'Authentication failed') {
    return new HostError(
      'Discord rejected DISCORD_TOKEN. Get a new one with Reset Token on the Bot page at https://discord.com/developers/applications.',
    );
  }
  return new HostError(`Could not connect to Discord (${messageOf(error)}). Check the network and DISCORD_API_URL.`);
}

/** Connects a game to Discord and registers the commands. Stopping the bot closes the game's store. */
export async function startBot(game: Game, settings: Settings, log: Logger): Promise<Bot> {
  const client = createClient(settings.DISCORD_API_URL);
  const router = new Router(commands, game, log);
  client.on(Events.InteractionCreate, (interaction) => router.handle(interaction));
  const stop = async () => {
    await client.destroy();
    await game.store.close();
  };

  try {
    const [ready] = await Promise.all([once(client, Events.ClientReady), client.login(settings.DISCORD_TOKEN)]);
    const { application, user }: Client<true> = ready[0];
    const body = commands.map(({ definition }) => definition.toJSON());
    await client.rest.put(Routes.applicationCommands(application.id), { body });
    return { name: user.username, inviteLink: inviteLink(application.id), stop };
  } catch (error) {
    await stop();
    throw explain(error);
  }
}
