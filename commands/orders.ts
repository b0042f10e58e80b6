import { ordersView } from '../src/discord/kit/links.ts';
import type { Command } from '../src/discord/reading/command.ts';
import { orderScreens } from '../src/discord/screens/orders.ts';

export const ordersCommand: Command = {
  name: 'orders',
  topic: 'daily',
  screens: orderScreens,
  intent: () => ordersView(),
};
