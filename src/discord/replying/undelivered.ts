import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';
import type { Translate } from '../../content/words.ts';
import type { Screen } from '../kit/screen.ts';

/** Whether Discord turned down what a message holds, so that a plainer one could still get through. */
export const isRejection = (error: unknown) =>
  error instanceof DiscordAPIError &&
  [400, 403, 413].includes(error.status) &&
  error.code !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;

const { MessageWasBlockedByAutomaticModeration, MessageBlockedByHarmfulLinksFilter } = RESTJSONErrorCodes;

export const isBlockedWord = (error: unknown) =>
  error instanceof DiscordAPIError &&
  (error.code === MessageWasBlockedByAutomaticModeration || error.code === MessageBlockedByHarmfulLinksFilter);

export const withoutFiles = (screen: Screen, t: Translate): Screen => ({
  ...screen,
  blocks: screen.blocks.map((block) =>
    block && typeof block === 'object' && 'file' in block ? t('discord-refused-file') : block,
  ),
});
