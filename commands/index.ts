import type { Command } from '../src/discord/command.ts';
import { adventure } from './adventure.ts';
import { bag } from './bag.ts';
import { buy } from './buy.ts';
import { character } from './character.ts';
import { craft } from './craft.ts';
import { data } from './data.ts';
import { fish } from './fish.ts';
import { help } from './help.ts';
import { journal } from './journal.ts';
import { leaderboard } from './leaderboard.ts';
import { orders } from './orders.ts';
import { play } from './play.ts';
import { rest } from './rest.ts';
import { sell } from './sell.ts';
import { shop } from './shop.ts';
import { story } from './story.ts';
import { trade } from './trade.ts';
import { travel } from './travel.ts';
import { use } from './use.ts';

/** Every slash command. They are registered with Discord at each start. */
export const commands: readonly Command[] = [
  play,
  travel,
  fish,
  bag,
  shop,
  buy,
  sell,
  craft,
  story,
  character,
  adventure,
  use,
  rest,
  orders,
  journal,
  leaderboard,
  trade,
  help,
  data,
];
