import {
  ChannelType,
  OverwriteType,
  PermissionFlagsBits,
  PermissionsBitField,
  type PermissionsString,
} from 'discord.js';
import type { Guilds } from './guilds.ts';
import { channelOf } from './payloads.ts';
import { type Actor, ApiError } from './types.ts';

const { AttachFiles, EmbedLinks, MentionEveryone, SendMessages, SendMessagesInThreads, ViewChannel } =
  PermissionFlagsBits;
const AS_MEMBER = ViewChannel | SendMessages | SendMessagesInThreads | AttachFiles;
/** What Discord reports in a DM, or to an app that only the user has added. */
const AS_GUEST = AttachFiles | EmbedLinks | MentionEveryone;
const REQUESTS_KEPT = 10_000;
/** The role that the invite link gives the bot, in every server. */
export const BOT_ROLE_ID = '100000000000000003';

interface Channel {
  /** Absent while the bot knows it only as a DM or through a user install. */
  guildId?: string;
  parentId?: string | undefined;
}

export interface ChannelRequest {
  method: string;
  channelId: string;
  status: number;
  /** By `performance.now()`. */
  at: number;
}

/** The channels that exist, and what the bot may do in each. */
export class Channels {
  /** The latest calls to post or edit in a channel, oldest first. */
  readonly requests: ChannelRequest[] = [];
  readonly #guilds: Guilds;
  readonly #byId = new Map<string, Channel>();
  readonly #denied = new Map<string, bigint>();
  readonly #removed = new Set<string>();
  readonly #archived = new Set<string>();

  constructor(guilds: Guilds) {
    this.#guilds = guilds;
  }

  /** Makes a channel known, or with `parentId` a thread. It also undoes `remove` and `archive`. */
  open(guildId: string, channelId: string, parentId = this.#byId.get(channelId)?.parentId): void {
    this.#byId.set(channelId, { guildId, parentId });
    this.#removed.delete(channelId);
    this.#archived.delete(channelId);
  }

  /** Sets which permissions the bot lacks in a channel and its threads. */
  deny(channelId: string, permissions: PermissionsString[]): void {
    this.#denied.set(channelId, PermissionsBitField.resolve(permissions));
  }

  allow(channelId: string): void {
    this.#denied.delete(channelId);
  }

  /** Deletes a channel and its threads. */
  remove(channelId: string): void {
    this.#removed.add(channelId);
  }

  archive(threadId: string): void {
    this.#archived.add(threadId);
  }

  /** Learns of the channel that an interaction comes from, and gives the bot's permissions there. */
  visit(actor: Actor): bigint {
    const { guildId, parentId, userInstall } = actor;
    const id = channelOf(actor);
    if (!guildId || userInstall) {
      if (!this.#byId.has(id)) this.#byId.set(id, {});
      return AS_GUEST;
    }
    this.#byId.set(id, { guildId, parentId });
    this.#guilds.noteMember(guildId);
    return this.#permissionsIn(id, parentId);
  }

  /** A channel that the bot can see. For any other, it throws Discord's refusal. */
  find(channelId: string): { guildId: string; parentId: string | undefined } {
    const channel = this.#byId.get(channelId);
    if (!channel || this.#removed.has(channelId) || this.#removed.has(channel.parentId ?? '')) {
      throw new ApiError(404, 10003, 'Unknown Channel');
    }
    const { guildId, parentId } = channel;
    if (!guildId || this.#guilds.isRemoved(guildId) || !(this.#permissionsIn(channelId, parentId) & ViewChannel)) {
      throw new ApiError(403, 50001, 'Missing Access');
    }
    return { guildId, parentId };
  }

  /** As Discord does: what the bot is denied is an overwrite, and a thread has none of its own. */
  describe(id: string) {
    const { guildId: guild_id, parentId: parent_id } = this.find(id);
    const thread_metadata = { archived: this.#archived.has(id) };
    if (parent_id) return { id, type: ChannelType.PublicThread, guild_id, parent_id, thread_metadata };
    const overwrite = {
      id: BOT_ROLE_ID,
      type: OverwriteType.Role,
      allow: '0',
      deny: String(this.#denied.get(id) ?? 0n),
    };
    return { id, type: ChannelType.GuildText, guild_id, permission_overwrites: [overwrite] };
  }

  /** The first is @everyone, which has the server's own id. */
  rolesIn(guildId: string) {
    return [
      { id: guildId, permissions: '0' },
      { id: BOT_ROLE_ID, permissions: String(AS_MEMBER) },
    ];
  }

  /** Where the bot is about to post or edit. It throws Discord's refusal if the bot may not. */
  admit(channelId: string, hasUploads: boolean): Pick<Actor, 'guildId' | 'channelId' | 'parentId'> {
    const { guildId, parentId } = this.find(channelId);
    const held = this.#permissionsIn(channelId, parentId);
    const needed = (parentId ? SendMessagesInThreads : SendMessages) | (hasUploads ? AttachFiles : 0n);
    if (needed & ~held) throw new ApiError(403, 50013, 'Missing Permissions');
    if (this.#archived.has(channelId)) throw new ApiError(400, 50083, 'Thread is archived');
    return { guildId, channelId, parentId };
  }

  noteRequest(method: string, channelId: string, status: number): void {
    if (this.requests.push({ method, channelId, status, at: performance.now() }) > REQUESTS_KEPT) this.requests.shift();
  }

  #permissionsIn(id: string, parentId = ''): bigint {
    return AS_MEMBER & ~(this.#denied.get(id) ?? 0n) & ~(this.#denied.get(parentId) ?? 0n);
  }
}
