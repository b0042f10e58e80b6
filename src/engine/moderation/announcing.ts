import { z } from 'zod';
import { actionType } from '../core/action.ts';
import { saving, type Update } from '../core/records.ts';
import { type Context, rule } from '../core/rule.ts';
import { NOBODY } from '../player.ts';
import { closedIn } from '../posting/closed-channels.ts';
import { owing } from '../posting/posts.ts';
import { changed, pickedField, settingsToChange } from '../server/managing.ts';
import { settingsOf } from '../server/settings.ts';
import { type Inbox, inboxes, inboxOf } from './inboxes.ts';

/** The least time between two announcements. Whatever comes in meanwhile shares the next. */
export const QUIET_MINUTES = 15;

/** It counts what is waiting as it is sent. A greeting goes out even if nothing is. */
export const announcementView = actionType('announcement', {
  channel: z.string(),
  locale: z.string().optional(),
  isGreeting: z.boolean(),
});

function owingAnnouncement(channelId: string, at: number, isGreeting: boolean, context: Context): Update {
  const { serverId, commonLocale, now } = context;
  // An interaction tells only of its own channel, so whether the bot may post in this one is found by trying.
  const lacks = context.lacks?.filter((lack) => lack === 'install') ?? [];
  const view = announcementView({ channel: channelId, locale: commonLocale, isGreeting });
  const address = { serverId, channelId, lacks, seenAt: now };
  return owing(
    { id: `announcement.${channelId}.${at}`, address, view, ownerId: NOBODY, mayBeNew: true, isForManagers: true },
    at,
  );
}

/** Saves an inbox, and has the managers' channel told that something waits, if they have chosen one. */
export function announcing(inbox: Inbox, context: Context): Update[] {
  const { announceIn } = settingsOf(context);
  if (!announceIn || inbox.announcedAt > context.now) return [saving(inboxes, inbox)];
  const announcedAt = Math.max(context.now, inbox.announcedAt + QUIET_MINUTES * 60_000);
  return [saving(inboxes, { ...inbox, announcedAt }), owingAnnouncement(announceIn, announcedAt, false, context)];
}

/** For a rule that has put a draft on this server's shelf. */
export function announcingDraft(context: Context): Update[] {
  const { id, announceIn } = settingsOf(context);
  return announceIn ? announcing(inboxOf(id, context.records), context) : [];
}

/** The greeting shows at once whether the bot can post there. */
export const setAnnouncements = rule('setAnnouncements', { picked: pickedField }, (player, { picked }, context) => {
  const [before, channels] = [settingsToChange(context), picked.slice(0, 1)];
  const settings = { ...before, announceIn: channels[0] ?? null };
  const greeting = channels.map((channel) => owingAnnouncement(channel, context.now, true, context));
  if (settings.announceIn === before.announceIn) {
    // Picking it again is how a manager tries a channel that was closed to the bot.
    const wasClosed = closedIn(settings.id, context.records).some(({ id }) => id === settings.announceIn);
    return { player, also: wasClosed ? greeting : [], event: { settings } };
  }
  const also = [
    ...changed(settings, player, { setting: 'announcements', isOn: channels.length > 0, channels }, context),
    // One that was owed to the earlier channel will not go out, so nothing should wait for it.
    saving(inboxes, { ...inboxOf(settings.id, context.records), announcedAt: 0 }),
    ...greeting,
  ];
  return { player, also, event: { settings } };
});
