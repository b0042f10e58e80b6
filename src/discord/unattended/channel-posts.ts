import { hash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { type APIMessage, RESTJSONErrorCodes, Routes } from 'discord.js';
import type { Translate } from '../../content/words.ts';
import type { ClosedChannel } from '../../engine/posting/closed-channels.ts';
import type { Post } from '../../engine/posting/posts.ts';
import { codeOf } from '../../host-error.ts';
import type { Drawing } from '../../pictures/studio.ts';
import type { Screen } from '../kit/screen.ts';
import { render } from '../replying/render.ts';
import type { Services } from '../replying/responder.ts';
import { isRejection } from '../replying/undelivered.ts';
import type { Presence } from './presence.ts';

/** 48 a second, which is just under the 50 that Discord allows a bot over all its processes. */
const RATE = { requests: 12, ms: 250 };

const { UnknownChannel, MissingAccess, MissingPermissions, InvalidActionOnArchivedThread } = RESTJSONErrorCodes;
const CLOSED = new Map<unknown, ClosedChannel['why']>([
  [UnknownChannel, 'gone'],
  [RESTJSONErrorCodes.UnknownGuild, 'gone'],
  [InvalidActionOnArchivedThread, 'gone'],
  [MissingAccess, 'view'],
  [MissingPermissions, 'refused'],
]);

/** Why Discord has turned a request down, if the reason holds for the whole channel. */
export const whyClosed = (error: unknown) => CLOSED.get(codeOf(error));

/** Posts and edits with the bot's own token, which Discord limits and interactions' tokens it does not. */
export class ChannelPosts {
  readonly #services: Services;
  readonly #presence: Presence;
  readonly #t: Translate;
  /** When the latest requests went out. */
  readonly #sentAt: number[] = [];
  #queue: Promise<void> = Promise.resolve();

  constructor(services: Services, presence: Presence, t: Translate) {
    this.#services = services;
    this.#presence = presence;
    this.#t = t;
  }

  /** Resolves to the id of the message. If Discord refuses the picture, the text goes alone. */
  async send(post: Post, screen: Screen): Promise<string> {
    const picture = post.address.lacks.includes('attach') ? undefined : screen.picture?.of;
    const drawing = picture && (await this.#services.studio?.draw(picture, post.id));
    return this.#request(post, screen, drawing).catch((error) => {
      if (!drawing || !isRejection(error) || (whyClosed(error) ?? 'refused') !== 'refused') throw error;
      return this.#request(post, screen, undefined);
    });
  }

  async #request({ id, address, ownerId }: Post, screen: Screen, drawing: Drawing | undefined): Promise<string> {
    const { rest, registry } = this.#services;
    const { channelId = '', messageId } = address;
    const { body, files } = render(screen, screen.ownerId ?? ownerId, { t: this.#t, registry }, drawing);
    // If a crash hides that Discord took a post, the next attempt has the same nonce, and gets that message back.
    const once = { nonce: hash('sha256', id, 'base64url').slice(0, 25), enforce_nonce: true };
    this.#queue = this.#queue.then(() => this.#awaitTurn());
    await this.#queue;
    const message = messageId
      ? await rest.patch(Routes.channelMessage(channelId, messageId), { body, files })
      : await rest.post(Routes.channelMessages(channelId), { body: { ...body, ...once }, files });
    return (message as APIMessage).id;
  }

  async #awaitTurn(): Promise<void> {
    const oldest = this.#sentAt.length >= RATE.requests ? this.#sentAt.shift() : undefined;
    const wait = oldest === undefined ? 0 : oldest + RATE.ms / this.#presence.share - performance.now();
    if (wait > 0) await setTimeout(wait);
    this.#sentAt.push(performance.now());
  }
}
