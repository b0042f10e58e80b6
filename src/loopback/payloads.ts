import { ChannelType, ComponentType, MessageType, PermissionsBitField } from 'discord.js';
import { apiUser } from './commands.ts';
import { UPLOAD_LIMIT } from './limits.ts';
import type { Actor, Component, Message } from './types.ts';

export const APPLICATION_ID = '100000000000000001';
export const BOT_USER = { id: APPLICATION_ID, username: 'Geffen', discriminator: '0', avatar: null, bot: true };

const TIMESTAMP = '2025-01-01T00:00:00.000Z';
const PERMISSIONS = 2248473465835073n;

/** An app that only the user has added posts in a server by their leave. Without it, every reply is ephemeral. */
export function isForcedPrivate({ guildId, parentId, userInstall, denied = [] }: Actor): boolean {
  const toSend = parentId ? 'SendMessagesInThreads' : 'SendMessages';
  return Boolean(guildId && userInstall && (denied.includes('UseExternalApps') || denied.includes(toSend)));
}

export const channelOf = (actor: Actor) => actor.channelId ?? actor.guildId ?? actor.id;

function apiChannel(actor: Actor) {
  const { guildId, parentId } = actor;
  const id = channelOf(actor);
  if (!guildId) return { id, type: ChannelType.DM, recipients: [apiUser(actor)] };
  const type = parentId ? ChannelType.PublicThread : ChannelType.GuildText;
  return { id, type, guild_id: guildId, parent_id: parentId };
}

function permissionsOf({ granted, denied }: Actor): string {
  const held = granted ? PERMISSIONS | PermissionsBitField.resolve(granted) : PERMISSIONS;
  return String(denied ? held & ~PermissionsBitField.resolve(denied) : held);
}

const installersOf = ({ id, guildId, userInstall }: Actor) => (userInstall ? { 1: id } : { 0: guildId ?? '0' });

/** Whether the bot sent it with no interaction. */
const isPost = ({ actor }: Message) => actor.id === BOT_USER.id;

export function apiMessage(message: Message) {
  const webhookId = isPost(message) ? undefined : APPLICATION_ID;
  return {
    id: message.id,
    type: webhookId ? MessageType.ChatInputCommand : MessageType.Default,
    channel_id: channelOf(message.actor),
    author: BOT_USER,
    application_id: webhookId,
    webhook_id: webhookId,
    interaction_metadata: message.interactionId && {
      id: message.interactionId,
      user: apiUser(message.actor),
      authorizing_integration_owners: installersOf(message.actor),
    },
    timestamp: TIMESTAMP,
    flags: message.flags,
    content: message.content,
    embeds: message.embeds,
    components: message.components,
    attachments: [],
    mentions: [],
    mention_roles: [],
  };
}

export function apiInteraction(
  { id, token, type, actor }: { id: string; token: string; type: number; actor: Actor },
  appPermissions: bigint,
  data: object,
  on?: Message,
) {
  const { guildId, userInstall } = actor;
  const user = apiUser(actor);
  return {
    id,
    token,
    type,
    data,
    version: 1,
    application_id: APPLICATION_ID,
    locale: actor.locale ?? 'en-US',
    guild_locale: guildId && (actor.guildLocale ?? 'en-US'),
    entitlements: [],
    app_permissions: String(appPermissions),
    attachment_size_limit: UPLOAD_LIMIT,
    authorizing_integration_owners: installersOf(actor),
    context: guildId ? 0 : userInstall ? 2 : 1,
    channel_id: channelOf(actor),
    channel: apiChannel(actor),
    guild_id: guildId,
    member: guildId && { user, roles: [], joined_at: TIMESTAMP, permissions: permissionsOf(actor), flags: 0 },
    user: guildId ? undefined : user,
    message: on && apiMessage(on),
  };
}

/** What a select sends back: option values or channel ids, or users with their details resolved. */
export function selection(picked: (string | Actor)[]) {
  const actors = picked.filter((value) => typeof value === 'object');
  return {
    values: picked.map((value) => (typeof value === 'object' ? value.id : value)),
    ...(actors.length > 0 && { resolved: { users: Object.fromEntries(actors.map((a) => [a.id, apiUser(a)])) } }),
  };
}

/** What a modal sends back. An input that is left alone keeps its prefilled value. */
export function modalFields(components: Component[], fields: Record<string, string>) {
  return components.flatMap(({ component }, id) => {
    if (!component?.custom_id) return [];
    const { type, custom_id, value = '' } = component;
    return { type: ComponentType.Label, id, component: { type, custom_id, value: fields[custom_id] ?? value } };
  });
}
