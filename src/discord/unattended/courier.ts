import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';
import { saving } from '../../engine/core/records.ts';
import type { ClosedChannel } from '../../engine/posting/closed-channels.ts';
import { isOpenAt, noteChannel } from '../../engine/posting/closed-channels.ts';
import type { Post } from '../../engine/posting/posts.ts';
import { attempted, mayPostAnew, owedIndex, posts, settled } from '../../engine/posting/posts.ts';
import type { Game } from '../deciding/perform.ts';
import { drawerOf, notePosted, show } from '../deciding/perform.ts';
import type { Screen } from '../kit/screen.ts';
import { theBot } from '../reading/sender.ts';
import type { CrowdedMessages } from '../replying/crowded-messages.ts';
import type { Services } from '../replying/responder.ts';
import { isMessageGone } from '../replying/undelivered.ts';
import { ChannelPosts, whyClosed } from './channel-posts.ts';
import { Errands } from './errands.ts';
import type { Presence } from './presence.ts';

/** Enough to keep up Discord's permitted rate when each request takes half a second. */
const AT_ONCE = 24;
const PAGE_SIZE = 100;

const TOO_MANY_EDITS = RESTJSONErrorCodes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached;

/** The message that a post went to, or why its channel is closed to the bot. */
interface Sent {
  messageId?: string;
  why?: ClosedChannel['why'] | undefined;
}
const NOT_SENT: Sent = {};

/** Gets the messages that the bot owes to Discord: through a recent press's token if there is one, or else by itself. */
export class Courier {
  readonly #game: Game;
  readonly #crowded: CrowdedMessages;
  readonly #presence: Presence;
  readonly #channels: ChannelPosts;
  readonly #errands: Errands;
  /** One message goes to a channel at a time, so that a crowded channel's own limit holds up no other. */
  readonly #busyChannels = new Set<string>();

  constructor(game: Game, services: Services, presence: Presence) {
    this.#game = game;
    this.#crowded = services.crowded;
    this.#presence = presence;
    this.#channels = new ChannelPosts(services, presence, game.t);
    this.#errands = new Errands(AT_ONCE, (err) => game.log.warn({ err }, 'Could not deliver a message; trying again'));
  }

  start(): void {
    this.#errands.poll(() => this.#look());
  }

  stop(): Promise<void> {
    return this.#errands.stop();
  }

  /** Those of these messages that have a token need not wait behind any others, since tokens have no shared limit. */
  hurry(ids: string[]): void {
    for (const id of ids) if (this.#crowded.hasToken(id)) this.#errands.start(id, () => this.#deliver(id));
  }

  /** Looks for what is owed now, so that a deadline's message does not wait for a second timer. */
  wake(): void {
    this.#errands.wake();
  }

  async #look(): Promise<void> {
    const { store, clock } = this.#game;
    for await (const [at, serverId = '0', channelId = '', id = ''] of store.walk(owedIndex.name, PAGE_SIZE)) {
      if (Number(at) > clock() || !(await this.#errands.hasRoom())) return;
      if (!this.#presence.answersFor(serverId) || this.#busyChannels.has(channelId)) continue;
      this.#errands.start(id, () => {
        this.#busyChannels.add(channelId);
        return this.#deliver(id).finally(() => this.#busyChannels.delete(channelId));
      });
    }
  }

  async #deliver(id: string): Promise<void> {
    const game = this.#game;
    const subject = { kind: posts, id };
    const taken = await game.store.update(subject, (workspace) => {
      const [owed, now] = [workspace.get(posts, id), game.clock()];
      if (!owed || owed.dueAt > now) return undefined;
      const post = attempted(owed, now);
      workspace.set(saving(posts, post));
      return { post: { ...post, mayBeNew: mayPostAnew(post, workspace) }, isOpen: isOpenAt(post.address, workspace) };
    });
    if (!taken) return;

    const { post, isOpen } = taken;
    const screen = await show(
      drawerOf(post.view),
      undefined,
      theBot(post.ownerId, { serverId: post.address.serverId }),
      game,
      subject,
    );
    // A refusal means that what it was to show has gone.
    const isDone = screen.setback || (await this.#crowded.redraw(id, screen));
    const { messageId, why } = isDone ? NOT_SENT : await this.#send(post, screen, isOpen);
    await game.store.update(subject, (workspace) =>
      workspace.set(
        ...settled(post, messageId, workspace),
        ...(messageId || why ? noteChannel(post.address, why, workspace) : []),
      ),
    );
  }

  /** Rejects only if another attempt could do better. */
  async #send(post: Post, screen: Screen, isOpen: boolean): Promise<Sent> {
    const { messageId: existing, lacks } = post.address;
    if (!isOpen) return { why: lacks.find((lack) => lack !== 'install' && lack !== 'attach') };
    if (!existing && !post.mayBeNew) return NOT_SENT;
    try {
      const messageId = await this.#channels.send(post, screen);
      this.#crowded.noteShown(post.id, screen);
      if (!existing) await notePosted(screen, messageId, post.ownerId, this.#game);
      return { messageId };
    } catch (err) {
      // Whoever deleted the message does not want it back.
      if (whyClosed(err) || isMessageGone(err)) return { why: whyClosed(err) };
      const isFinal = err instanceof DiscordAPIError && err.status !== 401 && err.code !== TOO_MANY_EDITS;
      if (!isFinal) throw err;
      this.#game.log.error({ err, post: post.id }, 'Discord refused a message');
      return NOT_SENT;
    }
  }
}
