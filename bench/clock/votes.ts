// Real party votes, each with a host, a server and a channel of its own.
import type { Records } from '../../src/engine/core/records.ts';
import { type Table, tables } from '../../src/engine/story/table.ts';
import type { Loopback } from '../../src/loopback/loopback.ts';
import type { Message } from '../../src/loopback/types.ts';
import { actor, messageOf, serverId } from '../load.ts';
import { controlsFor, moveIn, pressing, send, VOTE } from '../steps.ts';

export const STORY = 'butler';
/** As `VOTE_SECONDS`, for votes that must not close by themselves. */
export const A_DAY = '86400';

export interface Vote {
  hostId: string;
  /** As it was with the one vote made. */
  panel: Message;
}

/** Opens a story for a party and votes once, which starts its clock. */
export async function openVote(discord: Loopback, index: number): Promise<Vote> {
  const reader = { ...actor(index), guildId: serverId(index) };
  const opened = await messageOf(discord.command(reader, 'story', { story: STORY, mode: 'party' }));
  return { hostId: reader.id, panel: await messageOf(send(discord, pressing(reader, opened, VOTE))) };
}

const moveOn = (message: Message) => moveIn(controlsFor(message, VOTE)[0] ?? '');

export function tableOf(vote: Vote, records: Records): Table {
  const table = records.get(tables, moveOn(vote.panel)?.id ?? '');
  if (!table) throw new Error('A vote has no table');
  return table;
}

/** Whether this is the vote's message, showing what came of it. */
export const showsResult = ({ panel }: Vote, message: Message) =>
  message.id === panel.id && moveOn(message)?.at !== moveOn(panel)?.at;
