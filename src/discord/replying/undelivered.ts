import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';
import type { Translate } from '../../content/words.ts';
import { BAG } from '../kit/links.ts';
import { refusalScreen } from '../kit/refusals.ts';
import { privately, roomLeft, type Screen, withNotice } from '../kit/screen.ts';

/** Whether Discord turned down what a message holds, so that a plainer one could still get through. */
export const isRejection = (error: unknown) =>
  error instanceof DiscordAPIError &&
  [400, 403, 413].includes(error.status) &&
  error.code !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;

export const withoutFiles = (screen: Screen, t: Translate): Screen => ({
  ...screen,
  blocks: screen.blocks.map((block) =>
    block && typeof block === 'object' && 'file' in block ? t('discord-refused-file') : block,
  ),
});

/**
 * What to try in private when Discord refuses a screen: the screen itself, so that somebody whose name AutoMod blocks
 * can still reach Rename, and then only the reason.
 */
export function insteadOf(screen: Screen, t: Translate): [Screen, Screen] {
  const reason = t('discord-refused-answer');
  const plainest = refusalScreen(reason, BAG);
  const canCopy = !screen.gathering && screen.audience !== 'owner' && reason.length <= roomLeft(screen.blocks);
  return [canCopy ? privately(withNotice(reason, screen)) : plainest, plainest];
}
