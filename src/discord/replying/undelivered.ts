import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';
import type { Translate } from '../../content/words.ts';
import type { Block, Optional, Screen } from '../kit/screen.ts';

/** Whether Discord turned down what a message holds, so that a plainer one could still get through. */
export const isRejection = (error: unknown) =>
  error instanceof DiscordAPIError &&
  [400, 403, 413].includes(error.status) &&
  error.code !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;

const { MessageWasBlockedByAutomaticModeration, MessageBlockedByHarmfulLinksFilter } = RESTJSONErrorCodes;

export const isBlockedWord = (error: unknown) =>
  error instanceof DiscordAPIError &&
  (error.code === MessageWasBlockedByAutomaticModeration || error.code === MessageBlockedByHarmfulLinksFilter);

/** Its reader has dismissed it, or a moderator has deleted it. */
export const isMessageGone = (error: unknown) =>
  error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.UnknownMessage;

const isFile = (block: Optional<Block>) => Boolean(block && typeof block === 'object' && 'file' in block);

/** The very same screen if it has none. */
export const withoutFiles = (screen: Screen, t: Translate): Screen =>
  screen.blocks.some(isFile)
    ? { ...screen, blocks: screen.blocks.map((block) => (isFile(block) ? t('discord-refused-file') : block)) }
    : screen;
