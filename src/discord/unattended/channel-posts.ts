import { hash } from 'node:crypto';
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
import { Pace } from './pace.ts';
import type { Presence } from './presence.ts';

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
  readonly #pace: Pace;
  readonly #t: Translate;

  constructor(services: Services, presence: Presence, t: Translate) {
    this.#services = services;
    this.#pace = new Pace(presence);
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
    const message = await this.#pace.inTurn(() =>
      messageId
        ? rest.patch(Routes.channelMessage(channelId, messageId), { body, files })
        : rest.post(Routes.channelMessages(channelId), { body: { ...body, ...once }, files }),
    );
    return (message as APIMessage).id;
  }
}
