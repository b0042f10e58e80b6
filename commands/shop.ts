import { type Command, slash } from '../src/discord/command.ts';

export const shop = {
  definition: slash('shop', 'Browse Holgrehenn Store'),
  intent: () => ({ type: 'store' }),
} satisfies Command;
