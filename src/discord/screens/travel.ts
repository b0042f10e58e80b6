import { townOf } from '../../engine/serial/town.ts';
import { setUp, travel, waterShut, whereIs, wrongPlace } from '../../engine/travel.ts';
import { fishOf, isOpenTo, RARE_CHANCE } from '../../engine/waters/bites.ts';
import { netOf, setNet } from '../../engine/waters/net.ts';
import { type Activity, type Fish, HOME, isFar, type Place } from '../../engine/world.ts';
import { purse } from '../kit/goods.ts';
import { after, explaining } from '../kit/handlers.ts';
import { ADVENTURE, AVATAR, BAG, CAST, FORECAST, goTo, PLACES, POTIONS, placeButton } from '../kit/links.ts';
import { refusalScreen, withWays } from '../kit/refusals.ts';
import { type Button, button, lines, type Optional, type Scene, type Screen } from '../kit/screen.ts';
import { percent, titled } from '../kit/text.ts';
import { restButton } from './character/sheet.ts';
import { castButtons } from './fishing.ts';
import { guided } from './guide.ts';
import { placePicture, visitorsMenu } from './serial/town.ts';
import { shopButtons } from './shop.ts';
import { bitingText, gearMenu } from './waters.ts';

const FISH_LISTED = 20;

const ACTIVITY_BUTTONS: Record<Activity, (scene: Scene) => Optional<Button>[]> = {
  fish: (scene) => castButtons(scene, CAST),
  shop: shopButtons,
  craft: () => [POTIONS],
};

export const activityButtons = ({ activity }: Place, scene: Scene) => ACTIVITY_BUTTONS[activity](scene);

function firstWater(place: Place, { content, t }: Scene): string {
  const fish = fishOf(content, place.id);
  const entry = (each: Fish) =>
    t(each.rare ? 'place-rare-fish' : 'place-common-fish', {
      fish: titled(each),
      percent: percent(RARE_CHANCE.plain),
      coins: each.sellsFor,
    });
  return lines(
    ...fish.slice(0, FISH_LISTED).map(entry),
    fish.length > FISH_LISTED && t('place-more-fish', { count: fish.length - FISH_LISTED }),
    fish.length > 0 && t('place-bait', { percent: percent(RARE_CHANCE.baited) }),
  );
}

function placeScreen(scene: Scene, place: Place): Screen {
  const { player, content, t } = scene;
  const hasTrouble = player.character && content.encounters.all.some((each) => each.place === place.id);
  const canMoveNet = place.activity === 'fish' && netOf(player, scene).holds > 0 && player.net?.water !== place.id;
  const marks = place.id === HOME ? townOf(player, scene) : [];
  return {
    colour: place.colour,
    picture: placePicture(place, marks, scene),
    blocks: [
      lines(`## ${titled(place)}`, place.blurb, ...marks.map(({ text }) => `- ${text}`)),
      visitorsMenu(marks, scene),
      isFar(place)
        ? bitingText(place, scene)
        : lines(firstWater(place, scene), place.activity === 'shop' && purse(scene)),
      ...guided(scene, activityButtons(place, scene)),
      isFar(place) && gearMenu(place, scene),
      [
        hasTrouble && ADVENTURE,
        place.id === HOME && restButton(scene),
        canMoveNet && button(t('net-set'), setNet(), '🥅'),
        isFar(place) && FORECAST,
        BAG,
        PLACES,
      ],
    ],
  };
}

export const travelScreens = [
  after(travel, (scene, { place }) => placeScreen(scene, place)),
  after(setUp, (scene, { place }) => placeScreen(scene, place)),
  withWays(waterShut, AVATAR),
  explaining(wrongPlace, ({ player, content, t }, { activity }) => {
    const places = content.places.all.filter((place) => place.activity === activity && isOpenTo(player, place));
    return refusalScreen(
      t('refusal-wrong-place', { activity, place: whereIs(player, content).name }),
      ...places.map((place) => (places.length > 1 ? placeButton(place) : goTo(place, 'primary'))),
    );
  }),
];
