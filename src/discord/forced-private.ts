import { type BaseInteraction, PermissionFlagsBits } from 'discord.js';
import { button, type Screen } from './screen.ts';

const { SendMessages, SendMessagesInThreads, UseExternalApps } = PermissionFlagsBits;

const TEXT_LIMIT = 4000;
const REASON =
  "-# 🔒 Friends can't see this: this channel keeps your own apps' replies private. To play together, ask an admin to add Geffen to the server or to allow **Use External Apps**.";
const SHORT_REASON = "Friends can't see this: this channel keeps your own apps' replies private";

/** Whether Discord will make a reply private whatever the bot asks, as it can for an app that only the user has added. */
export function isForcedPrivate({ authorizingIntegrationOwners, memberPermissions }: BaseInteraction): boolean {
  if (!memberPermissions || authorizingIntegrationOwners.guildId) return false;
  return !(memberPermissions.has(UseExternalApps) && memberPermissions.any([SendMessages, SendMessagesInThreads]));
}

/** Says why friends can't see a screen that is meant for them. A label takes none of a full message's room for text. */
export function withReasonForPrivacy(screen: Screen): Screen {
  const text = screen.blocks.filter((block) => typeof block === 'string').join('');
  const fits = text.length + REASON.length <= TEXT_LIMIT;
  const reason = fits ? REASON : [{ ...button(SHORT_REASON, { type: 'menu' }, '🔒'), disabled: true }];
  return { ...screen, blocks: [reason, ...screen.blocks] };
}
