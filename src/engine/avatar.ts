import { z } from 'zod';
import { held, type Player, spend } from './player.ts';
import { MAX_POWER, MAX_RANK, type Power, powerSchema } from './powers.ts';
import { refuse } from './refusal.ts';
import { rule } from './rule.ts';
import { sum } from './sum.ts';
import { AVATAR_POTION } from './world.ts';

/** The Avatar Potions that it takes to reach a rank from the one below. */
export const costOfRank = (rank: number) => rank + Math.floor((rank / 8) ** 6);

export const powersGrown = ({ avatar }: Player) => sum(Object.values(avatar.powers));

export const canGrow = (player: Player, power: Power) =>
  powersGrown(player) < player.avatar.rank && player.avatar.powers[power] < MAX_POWER;

export function canDrink(player: Player): boolean {
  const { rank } = player.avatar;
  return rank < MAX_RANK && held(player, AVATAR_POTION) >= costOfRank(rank + 1);
}

/** `rank` is the one that a button offered, so that a double press drinks once. A command names none. */
export const drink = rule({ rank: z.int().nullable() }, (player, args) => {
  const rank = player.avatar.rank + 1;
  if ((args.rank ?? rank) !== rank) refuse({ code: 'avatar-changed' });
  if (rank > MAX_RANK) refuse({ code: 'highest-rank' });
  const paid = spend(player, { items: { [AVATAR_POTION]: costOfRank(rank) } });
  return { player: { ...paid, avatar: { ...player.avatar, rank } }, event: { rank } };
});

export const grow = rule({ power: powerSchema, grown: z.int() }, (player, { power, grown }) => {
  const { rank, powers } = player.avatar;
  if (grown !== powersGrown(player) || !canGrow(player, power)) refuse({ code: 'avatar-changed' });
  return {
    player: { ...player, avatar: { rank, powers: { ...powers, [power]: powers[power] + 1 } } },
    event: { power },
  };
});
