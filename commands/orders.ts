import { type Command, slash } from '../src/discord/command.ts';

export const orders = {
  definition: slash('orders', 'See what the witches want today; they pay better than the store'),
  intent: () => ({ type: 'orders' }),
} satisfies Command;
