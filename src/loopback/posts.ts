import { MessageFlags } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Channels } from './channels.ts';
import { demand, sized } from './limits.ts';
import { checkMentions, IN_POSTS } from './mentions.ts';
import type { Messages } from './messages.ts';
import { BOT_USER, channelOf } from './payloads.ts';
import { ApiError, type Message, type MessageBody, type Upload } from './types.ts';

const { Ephemeral, IsComponentsV2, SuppressEmbeds, SuppressNotifications } = MessageFlags;
const POST_FLAGS = IsComponentsV2 | SuppressEmbeds | SuppressNotifications;
export const NONCE_LIFE_MS = 3 * 60_000;

export interface PostBody extends MessageBody {
  nonce?: string | number;
  enforce_nonce?: boolean;
}

/** Posting, editing and deleting in a channel, with no interaction. */
export class Posts {
  readonly #channels: Channels;
  readonly #messages: Messages;
  readonly #clock: () => number;
  /** A nonce is the author's, whichever channel it was used in. */
  readonly #byNonce = new LRUCache<string, { message: Message; at: number }>({ max: 1000 });

  constructor(channels: Channels, messages: Messages, clock: () => number) {
    this.#channels = channels;
    this.#messages = messages;
    this.#clock = clock;
  }

  create(channelId: string, body: PostBody, files: Upload[]): Message {
    const where = this.#channels.admit(channelId, files.length > 0);
    const flags = body.flags ?? 0;
    demand(!(flags & ~POST_FLAGS), 'a post cannot have those flags');
    const nonce = String(body.nonce ?? '');
    sized(nonce, 0, 25, 'a nonce');
    const at = this.#clock();
    const earlier = body.enforce_nonce && this.#byNonce.get(nonce);
    if (earlier && at - earlier.at < NONCE_LIFE_MS) return this.#messages.get(earlier.message.id) ?? earlier.message;

    const actor = { id: BOT_USER.id, name: BOT_USER.username, ...where };
    const allowed_mentions = body.allowed_mentions ?? IN_POSTS;
    const message = this.#messages.create({ actor }, undefined, flags, { ...body, allowed_mentions }, files);
    if (nonce) this.#byNonce.set(nonce, { message, at });
    return message;
  }

  edit(channelId: string, id: string, body: MessageBody, files: Upload[]): Message {
    this.#channels.admit(channelId, files.length > 0);
    this.#requireIn(channelId, id);
    checkMentions(body.allowed_mentions ?? {});
    // An edit pings nobody, whatever it allows.
    return this.#messages.edit(id, { ...body, allowed_mentions: {} }, files);
  }

  /** The bot needs only to see a channel to delete a message of its own. */
  delete(channelId: string, id: string): void {
    this.#channels.find(channelId);
    this.#requireIn(channelId, id);
    this.#messages.delete(id);
  }

  #requireIn(channelId: string, id: string): void {
    const message = this.#messages.get(id);
    if (!message || channelOf(message.actor) !== channelId || message.flags & Ephemeral) {
      throw new ApiError(404, 10008, 'Unknown Message');
    }
  }
}
