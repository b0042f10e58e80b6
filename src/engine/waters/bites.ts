import { held } from '../bag.ts';
import { DAY_MS, dayOf } from '../core/calendar.ts';
import { lookUp } from '../core/goods.ts';
import { remembered } from '../core/remembered.ts';
import { sum } from '../core/sum.ts';
import { inUse, ownedOf, owns } from '../gear.ts';
import type { Player } from '../player.ts';
import { type Content, type Fish, isFar, type Place, type Rod } from '../world.ts';
import { type Hour, hourAt, type Weather, weatherAt } from './conditions.ts';

/** In the four first waters, whatever the day and the gear. */
export const RARE_CHANCE = { plain: 0.1, baited: 0.3 };
/** In a far water, for each kind of rare fish that is biting. Bait triples this too. */
const FAR_RARE_CHANCE = 0.06;
const MOST_RARE = 0.6;
/** For a cast, however many lines it has. */
const LEGEND_CHANCE = 1 / 500;

export const weatherOn = remembered((_content: Content, water: string, day: number) => weatherAt(water, day * DAY_MS));

export const fishOf = remembered(({ fish }: Content, water: string) => fish.all.filter((each) => each.water === water));

export const suits = (wanted: Rod['suits'], hour: Hour, weather: Weather) =>
  (wanted.hour?.includes(hour) ?? true) && (wanted.weather?.includes(weather) ?? true);

/** What a cast can bring. Those of a kind share its chance equally. */
export interface Bites {
  commons: Fish[];
  rares: Fish[];
  legends: Fish[];
  rareChance: { plain: number; baited: number };
  legendChance: number;
  /** What one line is worth on average, legends aside. */
  worth: number;
}

const meanPrice = (fish: Fish[]) => sum(fish.map(({ sellsFor }) => sellsFor)) / (fish.length || 1);

const bitesWhen = remembered(
  (content: Content, water: string, hour: Hour, weather: Weather, tackle: string, rodId: string): Bites => {
    const biting = fishOf(content, water).filter(
      ({ bites }) => suits(bites, hour, weather) && (bites.tackle ?? tackle) === tackle,
    );
    const [commons, rares] = [biting.filter(({ rare }) => !rare), biting.filter(({ rare, legend }) => rare && !legend)];
    const rod = content.gear.find(rodId);
    const [rare, legends] =
      rod?.kind === 'rod' ? [rod.rare[suits(rod.suits, hour, weather) ? 0 : 1], rod.legends] : [1, 1];
    const plain = Math.min(MOST_RARE, rares.length * FAR_RARE_CHANCE * rare);
    const rareChance = isFar(content.places.get(water))
      ? { plain, baited: Math.min(MOST_RARE, 3 * plain) }
      : RARE_CHANCE;
    return {
      commons,
      rares,
      legends: biting.filter(({ legend }) => legend),
      rareChance,
      legendChance: LEGEND_CHANCE * legends,
      worth: rareChance.plain * meanPrice(rares) + (1 - rareChance.plain) * meanPrice(commons),
    };
  },
);

/** With the player's own rod, and their own tackle unless another is named. */
export function bitesIn(
  water: string,
  player: Player,
  content: Content,
  time: number,
  tackle = inUse('tackle', player, content)?.id,
): Bites {
  const rod = inUse('rod', player, content)?.id ?? '';
  return bitesWhen(content, water, hourAt(time), weatherOn(content, water, dayOf(time)), tackle ?? '', rod);
}

export const isOpenTo = ({ avatar }: Player, { rank }: Place) => avatar.rank >= rank;

/** Whether its water is open to the player, and they own any tackle that it needs. */
export const canReach = (player: Player, { water, bites: { tackle } }: Fish, { places, gear }: Content) =>
  isOpenTo(player, places.get(water)) && (!tackle || owns(player, gear.get(tackle)));

export const isFound = ({ journal }: Player, { id }: Fish) => lookUp(journal, id) !== undefined;

/** Whether they have caught a species, or hold one from a net or a friend. */
export const hasMet = (player: Player, fish: string) =>
  lookUp(player.journal, fish) !== undefined || held(player, fish) > 0;

export interface FishingSpot {
  water: Place;
  tackle: string;
  bites: Bites;
}

/** Every way that a player could fish a far water now, the best paid first. Their present tackle wins a tie. */
export function spotsFor(player: Player, content: Content, time: number): FishingSpot[] {
  const present = inUse('tackle', player, content);
  const tackles = ownedOf('tackle', player, content).sort((a, b) => Number(b === present) - Number(a === present));
  return content.places.all
    .filter((place) => isFar(place) && isOpenTo(player, place))
    .flatMap((water) =>
      tackles.map(({ id }) => ({ water, tackle: id, bites: bitesIn(water.id, player, content, time, id) })),
    )
    .sort((a, b) => b.bites.worth - a.bites.worth);
}
