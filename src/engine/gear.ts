import { z } from 'zod';
import { type Goods, lookUp } from './core/goods.ts';
import { outdated, refusal, refuse } from './core/refusal.ts';
import { rule } from './core/rule.ts';
import type { Player } from './player.ts';
import type { Content, Gear } from './world.ts';

type Kind = Gear['kind'];
type Of<Which extends Kind> = Extract<Gear, { kind: Which }>;

export const ownedAlready = refusal('owned-already');
export const levelTooLow = refusal<{ level: number }>('level-too-low');
export const notOwned = refusal('not-owned');
export const netTooSmall = refusal('net-too-small');

export const timesBought = (player: Player, { id }: Gear) => lookUp(player.gear, id) ?? 0;
export const owns = (player: Player, gear: Gear) => gear.price === 0 || timesBought(player, gear) > 0;

export const ownedOf = <Which extends Kind>(kind: Which, player: Player, { gear }: Content) =>
  gear.all.filter((each): each is Of<Which> => each.kind === kind && owns(player, each));

/** How much the net that they would set holds. */
export const largestNet = (player: Player, content: Content) =>
  Math.max(0, ...ownedOf('net', player, content).map(({ holds }) => holds));

/** Only the largest net is ever used, so a lesser one would be coins thrown away. */
export const isOutdone = (gear: Gear, player: Player, content: Content) =>
  gear.kind === 'net' && gear.holds <= largestNet(player, content);

/** The one that they chose, or else the free one, if there is one. */
export function inUse<Which extends Kind>(
  kind: Which,
  player: Pick<Player, 'using'>,
  { gear }: Content,
): Of<Which> | undefined {
  const chosen =
    gear.find(lookUp(player.using, kind) ?? '') ?? gear.all.find((each) => each.kind === kind && each.price === 0);
  return chosen?.kind === kind ? (chosen as Of<Which>) : undefined;
}

export const costOf = (gear: Gear, player: Player): Goods & { coins: number } => ({
  coins: gear.price * (timesBought(player, gear) + 1),
  items: gear.items,
});

export const hasLevel = (level: number, { character }: Player) => (character?.level ?? 0) >= level;

export function requireLevel(level: number, player: Player): void {
  if (!hasLevel(level, player)) refuse(levelTooLow({ level }));
}

export function equipped(player: Player, gear: Gear): Player {
  return owns(player, gear) ? { ...player, using: { ...player.using, [gear.kind]: gear.id } } : refuse(notOwned());
}

/** Only a title or a frame can be put away with nothing in its place. */
export const useGear = rule('useGear', { gear: z.string(), isOn: z.boolean() }, (player, args, { content }) => {
  const gear = content.gear.get(args.gear);
  if (args.isOn) return { player: equipped(player, gear), event: { gear } };
  if (gear.kind !== 'title' && gear.kind !== 'frame') refuse(outdated());
  const { [gear.kind]: worn, ...using } = player.using;
  return { player: worn === gear.id ? { ...player, using } : player, event: { gear } };
});
