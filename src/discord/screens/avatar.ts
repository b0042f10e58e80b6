import type { Translate } from '../../content/words.ts';
import {
  encounterBonus,
  encounterCoinFactor,
  linesPerCast,
  MAX_POWER,
  MAX_RANK,
  ordersPerDay,
  POWERS,
  type Power,
  powerSchema,
  weightFactor,
} from '../../engine/avatar/powers.ts';
import {
  avatarChanged,
  canGrow,
  costOfRank,
  drink,
  grow,
  highestRank,
  powersGrown,
  priceOfUnlearning,
  unlearn,
} from '../../engine/avatar/ranks.ts';
import { held } from '../../engine/bag.ts';
import { actionType } from '../../engine/core/action.ts';
import type { EventOf } from '../../engine/core/rule.ts';
import { AVATAR_POTION } from '../../engine/world.ts';
import { purse } from '../kit/goods.ts';
import { after, showing } from '../kit/handlers.ts';
import { AVATAR, avatarView, CHOOSE_POWER, cancel, ORDERS, PLACES } from '../kit/links.ts';
import { withWays } from '../kit/refusals.ts';
import { button, lines, type Scene, type Screen, withNotice } from '../kit/screen.ts';
import { spendButton } from '../kit/spending.ts';
import { bar, percent } from '../kit/text.ts';
import { guided } from './guide.ts';

const COLOUR = 0xffd54a;
const EMOJI: Record<Power, string> = { water: '🌊', fire: '🔥', earth: '⛰️', air: '🌪️' };

const confirmGrowView = actionType('confirmGrow', { power: powerSchema });

const confirmUnlearnView = actionType('confirmUnlearn', { power: powerSchema });

const effectAt = (power: Power, level: number, t: Translate) =>
  t('power-effect', {
    power,
    lines: linesPerCast(level),
    bonus: encounterBonus(level),
    richer: percent(encounterCoinFactor(level) - 1),
    heavier: percent(weightFactor(level) - 1),
    orders: ordersPerDay(level),
  });

const described = (power: Power, level: number, t: Translate) => ({
  emoji: EMOJI[power],
  power: t('power', { power }),
  level,
  effect: effectAt(power, level, t),
});

function avatar(scene: Scene): Screen {
  const { player, t } = scene;
  const { rank, powers } = player.avatar;
  const entry = (power: Power) => {
    const level = powers[power];
    return lines(
      `${EMOJI[power]} **${t('power', { power })}** ${bar(level, MAX_POWER, MAX_POWER)}`,
      level > 0 && t('power-now', described(power, level, t)),
      level < MAX_POWER && t('power-next', described(power, level + 1, t)),
    );
  };
  const growable = POWERS.filter((power) => canGrow(player, power));
  const unlearnable = POWERS.filter((power) => powers[power] > 0 && rank < MAX_RANK);
  const next = { rank: rank + 1, cost: costOfRank(rank + 1), count: held(player, AVATAR_POTION) };
  return {
    colour: COLOUR,
    blocks: [
      lines(t('avatar-title', { rank }), rank < MAX_RANK ? t('avatar-next-rank', next) : t('avatar-highest')),
      lines(...POWERS.map(entry)),
      ...(growable.length > 0
        ? [
            t('avatar-choose'),
            growable.map((power) => button(t('power', { power }), confirmGrowView({ power }), EMOJI[power], 'primary')),
            [PLACES],
          ]
        : guided(scene, [spendButton(scene, drink({ rank: null })), ORDERS, PLACES])),
      {
        menu: t('unlearn-menu', { coins: priceOfUnlearning(player) }),
        options: unlearnable.map((power) => button(t('power', { power }), confirmUnlearnView({ power }), EMOJI[power])),
      },
    ],
  };
}

const drank = ({ player, t }: Scene, { rank }: EventOf<typeof drink>): Screen => ({
  colour: COLOUR,
  blocks: [
    t(rank === 1 ? 'drank-first' : 'drank', { rank }),
    t('drank-cost', { cost: costOfRank(rank), count: held(player, AVATAR_POTION) }),
    [{ ...CHOOSE_POWER, style: 'primary' }, PLACES],
  ],
});

/** A power is dear to take back, so one stray tap must not pick it. */
function confirmGrow(scene: Scene, { power }: { power: Power }): Screen {
  const { player, t } = scene;
  if (!canGrow(player, power)) return avatar(scene);
  const values = described(power, player.avatar.powers[power] + 1, t);
  return {
    colour: COLOUR,
    blocks: [
      t('grow-confirm', values),
      [button(t('grow-confirm.button', values), grow({ power, grown: powersGrown(player) }), EMOJI[power], 'primary')],
      [cancel(avatarView()), PLACES],
    ],
  };
}

function confirmUnlearn(scene: Scene, { power }: { power: Power }): Screen {
  const { player, t } = scene;
  const [level, coins] = [player.avatar.powers[power], priceOfUnlearning(player)];
  if (level === 0) return avatar(scene);
  return {
    colour: COLOUR,
    blocks: [
      lines(t('unlearn-confirm', { ...described(power, level - 1, t), coins }), purse(scene)),
      [spendButton(scene, unlearn({ power, level, coins })), cancel(avatarView()), PLACES],
    ],
  };
}

const grew = (scene: Scene, { power }: EventOf<typeof grow>): Screen => ({
  colour: COLOUR,
  blocks: [
    scene.t('grew', described(power, scene.player.avatar.powers[power], scene.t)),
    ...guided(scene, [AVATAR, ORDERS, PLACES]),
  ],
});

export const avatarScreens = [
  showing(avatarView, avatar),
  showing(confirmGrowView, confirmGrow),
  after(drink, drank, {
    spendButton: ({ t }, { rank }) => button(t('drink', { cost: costOfRank(rank) }), drink({ rank }), '🌟'),
  }),
  after(grow, grew),
  showing(confirmUnlearnView, confirmUnlearn),
  after(unlearn, (scene, { coins }) => withNotice(scene.t('unlearnt', { coins }), avatar(scene)), {
    spendButton: ({ t }, { power, coins }, args) =>
      button(t('unlearn-confirm.button', { coins }), unlearn(args), EMOJI[power], 'danger'),
  }),
  withWays(avatarChanged, AVATAR),
  withWays(highestRank, AVATAR),
];
