import { hash } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { MessageFlags, SnowflakeUtil } from 'discord.js';
import type { Messages } from '../loopback/messages.ts';
import { channelOf } from '../loopback/payloads.ts';
import type { Actor, Message } from '../loopback/types.ts';
import { Declined } from './declined.ts';
import type { HistoryFile } from './history-file.ts';
import { CHANNELS } from './players.ts';
import type { Post } from './protocol.ts';

export const HISTORY_LIMIT = 200;

const isEphemeral = (message: Message) => Boolean(message.flags & MessageFlags.Ephemeral);
const isThinking = (message: Message) => Boolean(message.flags & MessageFlags.Loading);
const isIn = (channelId: string, message: Message) => channelOf(message.actor) === channelId;

export const mayRead = (player: Actor, message: Message) =>
  isIn(channelOf(player), message) && (!isEphemeral(message) || message.actor.id === player.id);

export function toPost(player: Actor, message: Message): Post {
  const { id, actor, command, content, components } = message;
  const reader = { player: player.id, channel: channelOf(player) };
  // The digest changes the address when an edit uploads a new picture under the old name.
  const files = message.files.map(({ name, bytes }) => [
    `attachment://${name}`,
    `/file?${new URLSearchParams({ ...reader, message: id, name, digest: hash('sha256', bytes) })}`,
  ]);
  return {
    id,
    actor,
    command,
    content,
    components,
    sentAt: SnowflakeUtil.timestampFrom(id),
    ephemeral: isEphemeral(message),
    thinking: isThinking(message),
    pinged: message.pings.includes(player.id) || message.pings.includes('everyone'),
    files: Object.fromEntries(files),
  };
}

/** The latest messages of each of the playground's channels, oldest first. */
export class History extends EventEmitter<{ message: [Message]; delete: [Message] }> {
  readonly #messages = new Map<string, Message>();
  readonly #source: Messages;
  readonly #file: HistoryFile | undefined;

  constructor(source: Messages, file?: HistoryFile) {
    super();
    // Every open tab listens.
    this.setMaxListeners(0);
    this.#source = source.on('message', this.#keep).on('delete', this.#forget);
    // No answer can come any more to a placeholder from an earlier run.
    for (const message of file?.load() ?? []) if (!isThinking(message)) source.restore(message);
    this.#file = file;
  }

  readBy(player: Actor): Message[] {
    return [...this.#messages.values()].filter((message) => mayRead(player, message));
  }

  find(player: Actor, id: string | null): Message | undefined {
    return this.readBy(player).find((message) => message.id === id);
  }

  dismiss(message: Message): void {
    if (!isEphemeral(message)) throw new Declined('playground-notice.not-private');
    this.#source.delete(message.id);
  }

  close(): void {
    this.#source.off('message', this.#keep).off('delete', this.#forget);
    this.#file?.flush();
  }

  readonly #keep = (message: Message) => {
    const channel = CHANNELS.find(({ id }) => isIn(id, message));
    if (!channel) return;
    this.#messages.set(message.id, message);
    this.#file?.saveSoon([...this.#messages.values()]);
    this.emit('message', message);
    const inChannel = [...this.#messages.values()].filter((each) => isIn(channel.id, each));
    for (const { id } of inChannel.slice(0, -HISTORY_LIMIT)) this.#forget(id);
  };

  readonly #forget = (id: string) => {
    const message = this.#messages.get(id);
    this.#messages.delete(id);
    this.#file?.saveSoon([...this.#messages.values()]);
    if (message) this.emit('delete', message);
  };
}
