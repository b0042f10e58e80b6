import { z } from 'zod';
import { held, spend } from '../bag.ts';
import { refusal, refuse } from '../core/refusal.ts';
import { rule } from '../core/rule.ts';
import { sum } from '../core/sum.ts';
import { keepingFarOrder } from '../orders.ts';
import type { Player } from '../player.ts';
import { AVATAR_POTION } from '../world.ts';
import { MAX_POWER, MAX_RANK, type Power, powerSchema } from './powers.ts';

/** The Avatar Potions that it takes to reach a rank from the one below. */
export const costOfRank = (rank: number) => rank + Math.floor((rank / 8) ** 6);

export const powersGrown = ({ avatar }: Player) => sum(Object.values(avatar.powers));

export const avatarChanged = refusal('avatar-changed');
export const highestRank = refusal('highest-rank');

export const canGrow = (player: Player, power: Power) =>
  powersGrown(player) < player.avatar.rank && player.avatar.powers[power] < MAX_POWER;

/** The Avatar Potions still to get for the next rank, if there is one. */
export function potionsToGo(player: Player): number {
  const { rank } = player.avatar;
  return rank < MAX_RANK ? Math.max(0, costOfRank(rank + 1) - held(player, AVATAR_POTION)) : 0;
}

export const canDrink = (player: Player) => player.avatar.rank < MAX_RANK && potionsToGo(player) === 0;

/** `rank` is the one that a button offered, so that a double press drinks once. A command names none. */
export const drink = rule('drink', { rank: z.int().nullable() }, (player, args, context) => {
  const rank = player.avatar.rank + 1;
  if ((args.rank ?? rank) !== rank) refuse(avatarChanged());
  if (rank > MAX_RANK) refuse(highestRank());
  const paid = spend(keepingFarOrder(player, context), { items: { [AVATAR_POTION]: costOfRank(rank) } });
  return { player: { ...paid, avatar: { ...player.avatar, rank } }, event: { rank } };
});

export const grow = rule('grow', { power: powerSchema, grown: z.int() }, (player, { power, grown }) => {
  const { rank, powers } = player.avatar;
  if (grown !== powersGrown(player) || !canGrow(player, power)) refuse(avatarChanged());
  return {
    player: { ...player, avatar: { rank, powers: { ...powers, [power]: powers[power] + 1 } } },
    event: { power },
  };
});

export const priceOfUnlearning = ({ avatar }: Player) => 2000 * avatar.rank;

/** Takes a power down from the `level` that its button showed, so that another can be grown in its place. */
export const unlearn = rule(
  'unlearn',
  { power: powerSchema, level: z.int().positive(), coins: z.int() },
  (player, { power, level, coins }) => {
    const { rank, powers } = player.avatar;
    // With every power full, there is nothing else to choose.
    if (level !== powers[power] || coins !== priceOfUnlearning(player) || rank === MAX_RANK) refuse(avatarChanged());
    return {
      player: { ...spend(player, { coins }), avatar: { rank, powers: { ...powers, [power]: level - 1 } } },
      event: { power, coins },
    };
  },
);
