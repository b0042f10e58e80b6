import type { Loopback } from '../loopback/loopback.ts';
import { Clock } from './clock.ts';
import { History } from './history.ts';
import { HistoryFile } from './history-file.ts';
import { CHANNELS, SERVERS } from './players.ts';

/** What all tabs share. */
export interface Stage {
  history: History;
  clock: Clock;
}

/**
 * Gives Discord the playground's servers, channels and time, and with a `folder`, the messages and time of its last
 * run. Call it before starting a bot that may post or edit as soon as it is up.
 */
export function setStage(discord: Loopback, folder?: string): Stage {
  for (const { id } of SERVERS) discord.guilds.add(id);
  for (const { guildId, id } of CHANNELS) discord.channels.open(guildId, id);
  return {
    history: new History(discord.messages, folder ? new HistoryFile(`${folder}/playground.channel`) : undefined),
    clock: new Clock(discord, folder && `${folder}/playground.clock`),
  };
}
