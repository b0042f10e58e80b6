import {
  type APIInteraction,
  type APIUser,
  Constants,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord.js';
import type { Lack, Origin } from '../../engine/core/rule.ts';
import { NOBODY } from '../../engine/player.ts';

/** Who sent an interaction, and from where. */
export interface Sender {
  origin: Origin;
  /** Null when the bot acts by itself. */
  interactionId: string | null;
  userId: string;
  /** As the server knows them. */
  name: string | null;
  /** Whose button they pressed. Only for a rule that is open to guests is that somebody else. */
  ownerId: string;
}

const { Administrator, AttachFiles, ViewChannel, ManageGuild, SendMessages, SendMessagesInThreads, UseExternalApps } =
  PermissionFlagsBits;
const GUILD_INSTALL = 0;

/** Discord sends a member in a server, and a user elsewhere. */
const userOf = ({ member, user }: APIInteraction) => (member?.user ?? user) as APIUser;

const isInThread = ({ channel }: APIInteraction) => Constants.ThreadChannelTypes.some((type) => type === channel?.type);

const parentOf = ({ channel }: APIInteraction) => (channel && 'parent_id' in channel && channel.parent_id) || undefined;

const allows = (granted: bigint, wanted: bigint) => (granted & (wanted | Administrator)) !== 0n;

const toSend = (isThread: boolean) => (isThread ? SendMessagesInThreads : SendMessages);

/** What the bot would need in order to post in an interaction's channel with no token. */
function lacksAt(interaction: APIInteraction): Lack[] {
  if (!interaction.guild_id || !interaction.authorizing_integration_owners[GUILD_INSTALL]) return ['install'];
  return lacksWith(BigInt(interaction.app_permissions), isInThread(interaction));
}

/** What posting needs, beyond these permissions. */
export function lacksWith(granted: bigint, isThread: boolean): Lack[] {
  const lacks: Lack[] = [];
  if (!allows(granted, ViewChannel)) lacks.push('view');
  if (!allows(granted, toSend(isThread))) lacks.push(isThread ? 'send-in-threads' : 'send');
  if (!allows(granted, AttachFiles)) lacks.push('attach');
  return lacks;
}

/** The bot itself, acting with no interaction. */
export const theBot = (ownerId = NOBODY, origin: Origin = {}): Sender => ({
  interactionId: null,
  userId: NOBODY,
  ownerId,
  name: null,
  origin,
});

export function senderOf(interaction: APIInteraction): Sender {
  const { id, guild_id, guild_locale, channel, member, authorizing_integration_owners } = interaction;
  const user = userOf(interaction);
  const locale = 'locale' in interaction ? interaction.locale : undefined;
  const permissions = BigInt(member?.permissions ?? 0);
  // An app that only the user has added posts in a server by their leave.
  const needsLeave = member !== undefined && !authorizing_integration_owners[GUILD_INSTALL];
  return {
    interactionId: id,
    userId: user.id,
    ownerId: user.id,
    name: member?.nick ?? user.global_name ?? user.username,
    origin: {
      serverId: guild_id,
      channelId: channel?.id,
      parentId: parentOf(interaction),
      messageId: interaction.type === InteractionType.MessageComponent ? interaction.message.id : undefined,
      locale,
      commonLocale: guild_locale ?? locale,
      lacks: lacksAt(interaction),
      isOnPrivateMessage: ((interaction.message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0,
      isManager: allows(permissions, ManageGuild),
      isForcedPrivate:
        needsLeave && !(allows(permissions, UseExternalApps) && allows(permissions, toSend(isInThread(interaction)))),
    },
  };
}
