import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';
import type { Screen } from './screen.ts';
import { BAG, sorry } from './screens/parts.ts';

const FILE_REFUSED =
  "⚠️ Discord refused the file here. Try again in a DM with the bot, or ask this bot's host to send it to you.";

/** Whether Discord turned down what a message holds, so that a plainer one could still get through. */
export const isRefusal = (error: unknown) =>
  error instanceof DiscordAPIError &&
  [400, 403, 413].includes(error.status) &&
  error.code !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;

export const withoutFiles = (screen: Screen): Screen => ({
  ...screen,
  blocks: screen.blocks.map((block) => (block && typeof block === 'object' && 'file' in block ? FILE_REFUSED : block)),
});

export const refusedByDiscord = sorry(
  "⚠️ Discord refused to show the answer, perhaps because of this server's AutoMod. Whatever you did still counts, so check before you try again.",
  BAG,
);

/** Fills a public placeholder while a private answer is sent, and stays only if that never arrives. */
export const PRIVATE_ANSWER_FOLLOWS =
  "🔒 A private answer follows. If it doesn't arrive, check whether the command worked before you try again.";
