import { encounterCoinFactor, POWERS } from '../../src/engine/avatar/powers.ts';
import { canGrow, grow, powersGrown } from '../../src/engine/avatar/ranks.ts';
import { held, requireGoods } from '../../src/engine/bag.ts';
import { adventure, prospectOf } from '../../src/engine/character/encounters.ts';
import { rest, useItem } from '../../src/engine/character/healing.ts';
import { nameCharacter } from '../../src/engine/character/naming.ts';
import { rested } from '../../src/engine/character/sheet.ts';
import { attempt } from '../../src/engine/core/refusal.ts';
import { costOf, inUse, ownedOf, owns, timesBought } from '../../src/engine/gear.ts';
import { castIn, sale, towardOrder } from '../../src/engine/guide/errands.ts';
import { nextStep } from '../../src/engine/guide/next-step.ts';
import { at } from '../../src/engine/guide/step.ts';
import type { Order } from '../../src/engine/orders.ts';
import { buyGear } from '../../src/engine/outfitter.ts';
import type { Player } from '../../src/engine/player.ts';
import { buy, spareCatch } from '../../src/engine/shop.ts';
import { setUp } from '../../src/engine/travel.ts';
import { bitesIn, type FishingSpot, isFound, spotsFor } from '../../src/engine/waters/bites.ts';
import { type Content, type Gear, HOME, SHOP } from '../../src/engine/world.ts';
import { bestBy } from './figures.ts';
import type { Habit, Move, Turn } from './session.ts';

export const TONIC = 'healing-tonic';
export const BEST_FIRST_WATER = 'dagupan-mangrove-forests';
const LOW_HEALTH = 45;
const NAMING: Move = { ...nameCharacter({ name: 'Ada' }), presses: 4 };

export const levelOf = ({ character }: Player) => character?.level ?? 0;

/** What is still to buy, and needs nothing that they lack but coins. */
export const onOffer = (player: Player, { gear }: Content) =>
  gear.all.filter(
    (each) =>
      (!owns(player, each) || each.kind === 'monument') &&
      each.level <= levelOf(player) &&
      Object.entries(each.items).every(([item, count]) => held(player, item) >= count),
  );

const purchase = (gear: Gear, player: Player): Move => ({
  ...buyGear({ gear: gear.id, bought: timesBought(player, gear) }),
  presses: 3,
});

/** Takes up what has just been introduced, and grows the powers in the order Water, Fire, Earth, Air. */
export const followBlue: Habit = (turn) => {
  const { player, content } = turn;
  const latest = player.met.at(-1) ?? '';
  if (latest === 'character' && !player.character) return NAMING;
  const gear = content.gear.find(latest);
  if (gear && !owns(player, gear) && !attempt(() => requireGoods(player, costOf(gear, player))))
    return { ...purchase(gear, player), presses: 1 };
  const power = POWERS.find((each) => canGrow(player, each));
  return nextStep(turn).action ?? (power && grow({ power, grown: powersGrown(player) }));
};

/** Works toward a number of fish or potions one at a time, as the guide would for an order. */
export function obtain(turn: Turn, id: string, quantity: number): Move | undefined {
  const [item, count] = [turn.content.items.get(id), held(turn.player, id)];
  const order = { item, quantity: count + 1 } as Order;
  return (count < quantity && towardOrder(order, turn)?.action) || undefined;
}

/** Every approach that a player may try, with what one try brings on average. */
export const prospectsFor = (player: Player, { encounters }: Content) =>
  encounters.all
    .filter(({ level }) => level <= levelOf(player))
    .flatMap((encounter) =>
      encounter.approaches.map((way, approach) => {
        const { odds, xp } = prospectOf(way, player);
        const coins = (odds * (way.coins[0] + way.coins[1]) * encounterCoinFactor(player.avatar.powers.fire)) / 2;
        return { encounter, approach, odds, xp: odds * xp, coins };
      }),
    );

/** Takes the most promising approach anywhere, drinks tonics, and sleeps when it cannot pay for them. */
export const adventureFor =
  (aim: 'xp' | 'coins'): Habit =>
  (turn) => {
    const { player, content, now } = turn;
    if (!player.character) return NAMING;
    const { health, restingSince } = rested(player.character, now);
    if (health <= LOW_HEALTH) {
      if (held(player, TONIC) > 0) return useItem({ item: TONIC });
      const quantity = Math.min(20, Math.floor(player.coins / content.goods.get(TONIC).price));
      if (quantity > 0) return { ...at(SHOP, buy({ item: TONIC, quantity }), turn), presses: 3 };
      if (health === 0) return restingSince === null ? at(HOME, rest(), turn) : undefined;
    }
    const { encounter, approach } = bestBy(prospectsFor(player, content), (each) => each[aim]);
    return at(encounter.place, adventure({ encounter: encounter.id, approach }), turn);
  };

export const withRod = (player: Player, rod: string): Player => ({ ...player, using: { ...player.using, rod } });

/** The best paid way to fish a far water now, with any of their rods. The one in hand wins a tie. */
export function bestSpot({ player, content, now }: Pick<Turn, 'player' | 'content' | 'now'>) {
  const rods = new Set([inUse('rod', player, content), ...ownedOf('rod', player, content)]);
  const spots = [...rods].flatMap((rod) => {
    const [spot] = rod ? spotsFor(withRod(player, rod.id), content, now) : [];
    return rod && spot ? { ...spot, rod: rod.id } : [];
  });
  return spots.length > 0 ? bestBy(spots, ({ bites }) => bites.worth) : undefined;
}

export const fishAt = (
  { water, tackle, rod }: Pick<FishingSpot, 'water' | 'tackle'> & { rod: string },
  turn: Turn,
): Move =>
  inUse('rod', turn.player, turn.content)?.id === rod
    ? castIn(water.id, tackle, turn)
    : { ...setUp({ place: water.id, gear: rod }), presses: 2 };

/** How many times over they must be able to pay: least for what catches fish, most for one more statue. */
const reluctance = (gear: Gear, player: Player) =>
  owns(player, gear) ? 6 : ['tackle', 'rod', 'net'].includes(gear.kind) ? 1.25 : 1.5;

const shop: Habit = (turn) => {
  const { player, content } = turn;
  const bar = (gear: Gear) => costOf(gear, player).coins * reluctance(gear, player);
  const gear = bestBy(onOffer(player, content), (each) => -bar(each));
  const spare = spareCatch(player, turn).coins;
  if (player.coins + spare < bar(gear)) return undefined;
  return player.coins >= costOf(gear, player).coins ? purchase(gear, player) : (sale(turn).action ?? undefined);
};

const hunt: Habit = (turn) => {
  const { player, content, now } = turn;
  const spot = spotsFor(player, content, now).find(({ bites }) => bites.legends.some((fish) => !isFound(player, fish)));
  if (!spot) return undefined;
  const rod = bestBy(ownedOf('rod', player, content), ({ id }) => {
    const { legendChance, worth } = bitesIn(spot.water.id, withRod(player, id), content, now, spot.tackle);
    return legendChance * 1e9 + worth;
  });
  return fishAt({ ...spot, rod: rod.id }, turn);
};

export const fishPlainly: Habit = (turn) => castIn(BEST_FIRST_WATER, undefined, turn);

export const followForecast: Habit = (turn) => {
  const spot = bestSpot(turn);
  const isBetter = spot && spot.bites.worth > bitesIn(BEST_FIRST_WATER, turn.player, turn.content, turn.now).worth;
  return isBetter ? fishAt(spot, turn) : fishPlainly(turn);
};

/** After a cast, stays put for a while before thinking again, as people do. It is also far quicker to simulate. */
export function settling(habit: Habit): Habit {
  let [last, until]: [Move | undefined, number] = [undefined, 0];
  return (turn) => {
    if (last?.type === 'fish' && turn.now < until && turn.now === turn.player.lastCastAt) return last;
    [last, until] = [habit(turn), turn.now + 15_000];
    return last;
  };
}

const seekXp = adventureFor('xp');

/** Follows the blue button to rank 1. After that a sitting is blue, then a legend or the forecast, encounters and gear. */
export const casual = () =>
  settling((turn) => {
    const { player, spent } = turn;
    if (player.avatar.rank === 0 || spent < 0.55) return followBlue(turn);
    if (spent < 0.8) return hunt(turn) ?? followForecast(turn);
    return spent < 0.95 ? seekXp(turn) : (shop(turn) ?? followForecast(turn));
  });

/** Each call makes a new player. */
export const PLAYERS = { 'Blue button': () => followBlue, Casual: casual, Adventurer: () => seekXp };
