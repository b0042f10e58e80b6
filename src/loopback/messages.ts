import { EventEmitter } from 'node:events';
import { MessageFlags, SnowflakeUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { checkMessage, demand } from './limits.ts';
import { checkMentions, IN_REPLIES, pingsOf } from './mentions.ts';
import { isForcedPrivate } from './payloads.ts';
import { type Actor, ApiError, type Message, type MessageBody, type Upload } from './types.ts';

const { Ephemeral, IsComponentsV2, Loading } = MessageFlags;

export const newId = (timestamp = Date.now()) => SnowflakeUtil.generate({ timestamp }).toString();

function revise(before: Message, body: MessageBody, uploads: Upload[]): Message {
  const flags = body.flags ?? before.flags;
  demand(flags & IsComponentsV2 || !(before.flags & IsComponentsV2), 'the V2 flag cannot be removed');
  const message = {
    ...before,
    // Visibility is fixed when a message is created.
    flags: (flags & ~Ephemeral & ~Loading) | (before.flags & Ephemeral),
    content: body.content ?? before.content,
    embeds: body.embeds ?? before.embeds,
    components: body.components ?? before.components,
    files: body.attachments ? uploads : [...before.files, ...uploads],
  };
  checkMessage(message);
  const allowed = body.allowed_mentions ?? IN_REPLIES;
  checkMentions(allowed);
  message.pings = pingsOf(message, allowed);
  return message;
}

/** The latest messages of all channels. Emits `message` for a new or edited one and `delete` with an id. */
export class Messages extends EventEmitter<{ message: [Message]; delete: [id: string] }> {
  readonly #byId = new LRUCache<string, Message>({ max: 5000 });
  readonly #clock: () => number;

  constructor(clock: () => number) {
    super();
    this.#clock = clock;
  }

  get(id: string): Message | undefined {
    return this.#byId.get(id);
  }

  /** Without a body, this is the "thinking" placeholder of a deferral. */
  create(
    { id: interactionId, actor }: { id?: string; actor: Actor },
    command: string | undefined,
    asked: number,
    body?: MessageBody,
    uploads: Upload[] = [],
  ) {
    const flags = asked | (isForcedPrivate(actor) ? Ephemeral : 0);
    const blank = {
      id: newId(this.#clock()),
      interactionId,
      actor,
      command,
      flags,
      content: '',
      embeds: [],
      components: [],
      files: [],
      pings: [],
    };
    return this.#keep(body ? revise(blank, body, uploads) : { ...blank, flags: flags | Loading });
  }

  /** Puts back a message from an earlier run. */
  restore(message: Message): void {
    this.#keep(message);
  }

  edit(id: string | undefined, body: MessageBody, uploads: Upload[]): Message {
    return this.#keep(revise(this.#existing(id), body, uploads));
  }

  delete(id: string | undefined): void {
    const message = this.#existing(id);
    this.#byId.delete(message.id);
    this.emit('delete', message.id);
  }

  #existing(id: string | undefined): Message {
    const message = this.get(id ?? '');
    if (!message) throw new ApiError(404, 10008, 'Unknown Message');
    return message;
  }

  #keep(message: Message): Message {
    this.#byId.set(message.id, message);
    this.emit('message', message);
    return message;
  }
}
