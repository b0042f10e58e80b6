import { DAY_MS, dayOf } from '../../engine/core/calendar.ts';
import type { EventOf } from '../../engine/core/rule.ts';
import { inUse, ownedOf, owns } from '../../engine/gear.ts';
import { setUp } from '../../engine/travel.ts';
import {
  bitesIn,
  type FishingSpot,
  fishOf,
  isFound,
  isOpenTo,
  spotsFor,
  suits,
  weatherOn,
} from '../../engine/waters/bites.ts';
import { endOfHour, hourAt } from '../../engine/waters/conditions.ts';
import { haulNet, netEmpty, noNet, setNet } from '../../engine/waters/net.ts';
import { type Fish, isFar, type Place, type Rod } from '../../engine/world.ts';
import { itemLines } from '../kit/goods.ts';
import { after, showing } from '../kit/handlers.ts';
import { BAG, forecastView, GEAR, JOURNAL, PLACES } from '../kit/links.ts';
import { withWays } from '../kit/refusals.ts';
import { button, details, lines, type Menu, type Scene, type Screen } from '../kit/screen.ts';
import { countdown, percent, titled } from '../kit/text.ts';
import { guided } from './guide.ts';

const COLOUR = 0x3cc4d6;
const DAYS_AHEAD = [1, 2];
const LISTED = 12;

export const weatherText = (water: string, time: number, { content, t }: Scene) =>
  t('weather', { weather: weatherOn(content, water, dayOf(time)) });

/** When a fish bites, or a rod is at its best. */
export function conditionsText(
  { hour = [], weather = [], tackle }: Fish['bites'] | (Rod['suits'] & { tackle?: undefined }),
  { content, t }: Scene,
): string {
  const any = (texts: string[]) => texts.join(' / ');
  return details(
    any(hour.map((each) => t('hour', { hour: each }))),
    any(weather.map((each) => t('weather', { weather: each }))),
    tackle && titled(content.gear.get(tackle)),
  );
}

const hourLine = ({ now, t }: Scene) =>
  t('hour-until', {
    hour: t('hour', { hour: hourAt(now) }),
    next: t('hour', { hour: hourAt(endOfHour(now)) }),
    when: countdown(endOfHour(now)),
  });

/** What the player's own rod and tackle would bring up here, now. A fish is not named until it has been caught. */
export function bitingText(water: Place, scene: Scene): string {
  const { player, content, now, t } = scene;
  const { commons, rares, legends, rareChance, legendChance } = bitesIn(water.id, player, content, now);
  const nameOf = (fish: Fish) => (isFound(player, fish) ? titled(fish) : t('fish-unknown'));
  const entry = (chance: number) => (fish: Fish) =>
    t('bite', { fish: nameOf(fish), percent: percent(chance), coins: fish.sellsFor });
  const gear = [inUse('tackle', player, content), inUse('rod', player, content)];
  return lines(
    details(weatherText(water.id, now, scene), hourLine(scene)),
    ...legends.slice(0, 1).map((fish) => t('bite.legend', { fish: nameOf(fish), casts: Math.round(1 / legendChance) })),
    ...[
      ...rares.map(entry(rareChance.plain / rares.length)),
      ...commons.map(entry((1 - rareChance.plain) / commons.length)),
    ].slice(0, LISTED),
    t('bite.with', { gear: details(...gear.map((each) => each && titled(each))) }),
  );
}

/** Each option says what a line would then be worth. */
export function gearMenu(water: Place, { player, content, now, t }: Scene): Menu {
  const others = [...ownedOf('tackle', player, content), ...ownedOf('rod', player, content)].filter(
    (gear) => gear !== inUse(gear.kind, player, content),
  );
  const options = others.map((gear) => {
    const { worth } = bitesIn(water.id, { ...player, using: { ...player.using, [gear.kind]: gear.id } }, content, now);
    return button(
      t('gear-option', { gear: gear.name, coins: Math.round(worth) }),
      setUp({ place: water.id, gear: gear.id }),
      gear.emoji,
    );
  });
  return { menu: t('gear-change', { coins: Math.round(bitesIn(water.id, player, content, now).worth) }), options };
}

/** What is new or legendary at a spot just now, with what it takes if the spot's own tackle won't do. */
function sightings({ water, tackle }: FishingSpot, { player, content, now, t }: Scene): string[] {
  const about = fishOf(content, water.id).filter(({ bites }) =>
    suits(bites, hourAt(now), weatherOn(content, water.id, dayOf(now))),
  );
  const tackleFor = ({ bites }: Fish) => content.gear.get(bites.tackle ?? tackle);
  const needOf = (fish: Fish) =>
    tackleFor(fish).id === tackle ? 'nothing' : owns(player, tackleFor(fish)) ? 'change' : 'buy';
  const terms = (fish: Fish[], need: string) => ({
    need,
    tackle: [...new Set(fish.map((each) => tackleFor(each).name))].join(' / '),
  });
  const unknown = about.filter((fish) => !fish.legend && !isFound(player, fish));
  const legend = about.find((fish) => fish.legend);
  return [
    ...['nothing', 'change', 'buy'].flatMap((need) => {
      const fish = unknown.filter((each) => needOf(each) === need);
      return fish.length > 0 ? t('forecast-unknown', { count: fish.length, ...terms(fish, need) }) : [];
    }),
    ...(legend ? [t('forecast-legend', terms([legend], needOf(legend)))] : []),
  ];
}

function forecastOf(spot: FishingSpot, scene: Scene): string {
  const { water, tackle, bites } = spot;
  const { content, now, t } = scene;
  const ahead = DAYS_AHEAD.map((days) => weatherText(water.id, now + days * DAY_MS, scene)).join(', ');
  return lines(
    details(`**${titled(water)}**`, weatherText(water.id, now, scene)),
    details(
      t('forecast-worth', { coins: Math.round(bites.worth), tackle: content.gear.get(tackle).name }),
      ...sightings(spot, scene),
    ),
    t('forecast-ahead', { ahead }),
  );
}

function forecast(scene: Scene): Screen {
  const { player, content, now, t } = scene;
  const all = spotsFor(player, content, now);
  const best = all.filter((spot) => all.find(({ water }) => water === spot.water) === spot).slice(0, LISTED);
  const shut = content.places.all.find((place) => isFar(place) && !isOpenTo(player, place));
  return {
    colour: COLOUR,
    blocks: [
      lines(t('forecast-title'), hourLine(scene)),
      lines(...best.map((spot) => forecastOf(spot, scene))),
      lines(shut && t('forecast-shut', { water: shut.name, rank: shut.rank }), t('forecast-first')),
      best.map(({ water, tackle }, index) =>
        button(water.name, setUp({ place: water.id, gear: tackle }), water.emoji, index === 0 ? 'primary' : undefined),
      ),
      [GEAR, JOURNAL, PLACES],
    ],
  };
}

const netResult = (scene: Scene, { items, water }: EventOf<typeof haulNet>): Screen => ({
  colour: COLOUR,
  blocks: [
    lines(
      Object.keys(items).length > 0 && scene.t('net-hauled'),
      ...itemLines(items, scene),
      scene.t('net-waiting', { water: scene.content.places.get(water).name }),
    ),
    ...guided(scene, [BAG, PLACES]),
  ],
});

export const waterScreens = [
  showing(forecastView, forecast),
  after(haulNet, netResult),
  after(setNet, netResult),
  withWays(noNet, GEAR),
  withWays(netEmpty, BAG),
];
