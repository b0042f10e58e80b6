import { isBanned } from '../bans.ts';
import type { Action } from '../core/action.ts';
import { outdated, refusal, refuse } from '../core/refusal.ts';
import type { Context } from '../core/rule.ts';
import { isDraft } from '../story/shelf/ids.ts';
import { settingsOf } from './settings.ts';

/**
 * Who may use an action. Unless it says otherwise, that is whoever may play here. `always` is for people's own data,
 * which nobody can keep from them, and `manager` and `anywhere` work in any channel. Only the bot itself runs a `bot` action.
 */
export type Access = 'always' | 'manager' | 'anywhere' | 'bot';

/** A draft is only ever read in private, and is tried wherever it is reviewed. That goes for every press in it. */
export const accessTo = (action: Action, declared: Access | undefined) =>
  declared ?? (isDraft(String(action.story ?? action.id)) ? 'anywhere' : undefined);

export const banned = refusal('banned');
export const managersOnly = refusal('managers-only');
export const wrongChannel = refusal('wrong-channel');

export function isPlayChannel(context: Pick<Context, 'serverId' | 'channelId' | 'parentId' | 'records'>): boolean {
  const { channels } = settingsOf(context);
  return channels.length === 0 || channels.some((id) => id === context.channelId || id === context.parentId);
}

export function admit(userId: string, access: Access | undefined, context: Omit<Context, 'random'>): void {
  const { records, isManager } = context;
  if (access === 'always') return;
  if (access === 'bot') refuse(outdated());
  if (isBanned(userId, records)) refuse(banned());
  if (access === 'manager' && !isManager) refuse(managersOnly());
  if (!access && !isPlayChannel(context)) refuse(wrongChannel());
}
