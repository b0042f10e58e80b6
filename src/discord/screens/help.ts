import { button, lines, type Screen } from '../screen.ts';
import { PLACES } from './parts.ts';

export const help: Screen = {
  audience: 'owner',
  blocks: [
    lines(
      '## ❓ How to play',
      "Catch the rare fish of four waters, craft a Chakra Potion from each, and combine them into **Ymir's Avatar Potion**.",
      '`/play` opens everything, and the blue button is always a good next step.',
    ),
    lines(
      '### Potions',
      '`/travel` anywhere, free and at once',
      '`/fish` at a water; `bait: true` triples the rare chance',
      '`/shop`, `/buy` and `/sell` at Holgrehenn Store',
      '`/craft` in Geffen',
      '`/bag` shows what you carry',
    ),
    lines(
      '### Stories',
      '`/story` starts or resumes one. Friends vote by pressing your buttons, and you decide.',
      'With `mode: party` the majority decides, and `mode: private` is for reading alone.',
    ),
    lines(
      '### Your character',
      '`/character` rolls one, or shows its status',
      '`/adventure` for experience, coins and loot',
      '`/use` a tonic or a boost, or `/rest` in Geffen for free',
    ),
    lines(
      '### Every day',
      '`/orders` pay better than the store, and more on a streak',
      '`/journal` has your records, and achievements to claim',
      '`/leaderboard` compares you with this server',
      '`/trade` with a friend, or give a gift',
    ),
    lines(
      '### Your data',
      'Your save follows you to every server. `/data export` sends you a copy, and `/data delete` removes it.',
    ),
    [PLACES, button('Privacy', { type: 'privacy' }, '🔒')],
  ],
};
