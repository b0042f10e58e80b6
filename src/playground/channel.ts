import { hash } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { MessageFlags, SnowflakeUtil } from 'discord.js';
import type { Messages } from '../loopback/messages.ts';
import type { Actor, Message } from '../loopback/types.ts';
import type { HistoryFile } from './history-file.ts';
import { GUILD_ID } from './players.ts';
import type { Post } from './protocol.ts';

export const HISTORY_LIMIT = 200;

const isEphemeral = (message: Message) => Boolean(message.flags & MessageFlags.Ephemeral);
const isThinking = (message: Message) => Boolean(message.flags & MessageFlags.Loading);

export const mayRead = (player: Actor, message: Message) => !isEphemeral(message) || message.actor.id === player.id;

export function toPost(player: Actor, message: Message): Post {
  const { id, actor, command, content, components } = message;
  // The digest changes the address when an edit uploads a new picture under the old name.
  const files = message.files.map(({ name, bytes }) => [
    `attachment://${name}`,
    `/file?${new URLSearchParams({ player: player.id, message: id, name, digest: hash('sha256', bytes) })}`,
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
    pinged: message.pings.includes(player.id),
    files: Object.fromEntries(files),
  };
}

/** The playground's one channel: its latest messages, oldest first. */
export class Channel extends EventEmitter<{ message: [Message]; delete: [Message] }> {
  readonly #history = new Map<string, Message>();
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
    return [...this.#history.values()].filter((message) => mayRead(player, message));
  }

  find(player: Actor, id: string | null): Message | undefined {
    return this.readBy(player).find((message) => message.id === id);
  }

  dismiss(message: Message): void {
    if (!isEphemeral(message)) throw new Error('Only a private message can be dismissed.');
    this.#source.delete(message.id);
  }

  close(): void {
    this.#source.off('message', this.#keep).off('delete', this.#forget);
    this.#file?.flush();
  }

  readonly #keep = (message: Message) => {
    if (message.actor.guildId !== GUILD_ID) return;
    this.#history.set(message.id, message);
    this.#file?.saveSoon([...this.#history.values()]);
    this.emit('message', message);
    const [oldest = ''] = this.#history.keys();
    if (this.#history.size > HISTORY_LIMIT) this.#forget(oldest);
  };

  readonly #forget = (id: string) => {
    const message = this.#history.get(id);
    this.#history.delete(id);
    this.#file?.saveSoon([...this.#history.values()]);
    if (message) this.emit('delete', message);
  };
}
