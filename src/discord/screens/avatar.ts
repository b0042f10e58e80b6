import type { EventOf } from '../../engine/act.ts';
import { canGrow, costOfRank, powersGrown } from '../../engine/avatar.ts';
import { held } from '../../engine/player.ts';
import {
  encounterBonus,
  encounterCoinFactor,
  linesPerCast,
  MAX_POWER,
  MAX_RANK,
  ordersPerDay,
  POWERS,
  type Power,
  weightFactor,
} from '../../engine/powers.ts';
import { AVATAR_POTION } from '../../engine/world.ts';
import type { View } from '../actions.ts';
import { button, lines, type Scene, type Screen } from '../screen.ts';
import { bar, number, percent, plural } from '../text.ts';
import { CHOOSE_POWER, guided } from './next-step.ts';
import { AVATAR, ORDERS, PLACES } from './parts.ts';
import { spendButton } from './spending.ts';

const COLOUR = 0xffd54a;

const ELEMENTS: Record<Power, { name: string; emoji: string; effect: (level: number) => string }> = {
  water: {
    name: 'Water',
    emoji: '🌊',
    effect: (level) => `${plural(linesPerCast(level), 'line')} a cast, on one bait`,
  },
  fire: {
    name: 'Fire',
    emoji: '🔥',
    effect: (level) =>
      `+${encounterBonus(level)} to encounter rolls and +${percent(encounterCoinFactor(level) - 1)} coins`,
  },
  earth: { name: 'Earth', emoji: '⛰️', effect: (level) => `fish ${percent(weightFactor(level) - 1)} heavier` },
  air: { name: 'Air', emoji: '🌪️', effect: (level) => `${ordersPerDay(level)} orders a day` },
};

const FIRST_DRINK = [
  '# 🌟 You are the Avatar',
  'It tastes of smoke, then rain, then turned earth, and then of nothing at all, like a window opening.',
  'Far away, four waters go still and turn to look at you. In Geffen every cauldron comes to the boil at once, and three hundred witches, who have waited forty years for this, all say that they were just about to try that.',
  'You came here with a fishing rod. That was the end of that story, and it turns out that the bottle had a second label underneath: *Repeat as required.*',
].join('\n\n');

export function avatar(scene: Scene): Screen {
  const { player } = scene;
  const { rank, powers: levels } = player.avatar;
  const grown = powersGrown(player);
  const owned = held(player, AVATAR_POTION);
  const entry = (power: Power) => {
    const { name, emoji, effect } = ELEMENTS[power];
    const level = levels[power];
    const effects = [level > 0 && `Now: ${effect(level)}`, level < MAX_POWER && `Next: ${effect(level + 1)}`];
    return lines(
      `${emoji} **${name}** ${bar(level, MAX_POWER, MAX_POWER)}`,
      ...effects.map((each) => each && `-# ${each}`),
    );
  };
  const grow = (power: Power) =>
    button(ELEMENTS[power].name, { type: 'confirmGrow', power }, ELEMENTS[power].emoji, 'primary');
  const nextRank = `Rank ${rank + 1} takes ${plural(costOfRank(rank + 1), 'Avatar Potion')}, and you have ${number(owned)}.`;
  return {
    colour: COLOUR,
    blocks: [
      lines(
        `## 🌟 Avatar rank ${rank}`,
        rank < MAX_RANK
          ? `Each rank grows one power. ${nextRank}`
          : 'Ymir got no further. She would have been furious.',
      ),
      lines(...POWERS.map(entry)),
      ...(grown < rank
        ? ['**Choose a power to grow.**', POWERS.filter((power) => canGrow(player, power)).map(grow), [PLACES]]
        : guided(scene, [spendButton(scene, { type: 'drink', rank: null }), ORDERS, PLACES])),
    ],
  };
}

export const drank = ({ player }: Scene, { rank }: EventOf<'drink'>): Screen => ({
  colour: COLOUR,
  blocks: [
    rank === 1 ? FIRST_DRINK : `### 🌟 Avatar rank ${rank}\nDown it goes. The elements shuffle a little closer.`,
    `-# ${plural(costOfRank(rank), 'Avatar Potion')} drunk · ${number(held(player, AVATAR_POTION))} left`,
    [{ ...CHOOSE_POWER, style: 'primary' }, PLACES],
  ],
});

/** A power is for good, so one stray tap must not pick it. */
export function confirmGrow(scene: Scene, { power }: View<'confirmGrow'>): Screen {
  const { player } = scene;
  if (!canGrow(player, power)) return avatar(scene);
  const { name, emoji, effect } = ELEMENTS[power];
  const level = player.avatar.powers[power] + 1;
  return {
    colour: COLOUR,
    blocks: [
      lines(`## ${emoji} Grow ${name} to level ${level}?`, `You get ${effect(level)}. The choice is for good.`),
      [button(`Grow ${name}`, { type: 'grow', power, grown: powersGrown(player) }, emoji, 'success')],
      [button('Cancel', { type: 'avatar' }), PLACES],
    ],
  };
}

export function grew(scene: Scene, { power }: EventOf<'grow'>): Screen {
  const { name, emoji, effect } = ELEMENTS[power];
  return {
    colour: COLOUR,
    blocks: [
      `### ${emoji} ${name} answers you: ${effect(scene.player.avatar.powers[power])}.`,
      ...guided(scene, [AVATAR, ORDERS, PLACES]),
    ],
  };
}
