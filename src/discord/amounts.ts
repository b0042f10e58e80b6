import type { ChatInputCommandInteraction } from 'discord.js';
import { type Intent, MAX_TYPED } from './command.ts';
import { splitAmount } from './names.ts';
import { sorry } from './screens/parts.ts';
import { toQuantity } from './text.ts';

/** Reads a name option with its quantity option. People also type both into the first. */
export function withAmount(
  options: ChatInputCommandInteraction['options'],
  [nameKey, quantityKey]: [string, string],
  next: (name: string, quantity: number | null) => Intent,
): Intent {
  const { name, count } = splitAmount(options.getString(nameKey)?.slice(0, MAX_TYPED) ?? '');
  const given = options.getInteger(quantityKey);
  const typed = count === undefined ? null : toQuantity(count);
  if (typed !== null && given !== null && typed !== given) {
    return sorry(`🔢 \`${nameKey}\` and \`${quantityKey}\` name different quantities. Give just one.`);
  }
  return next(name, given ?? typed);
}
