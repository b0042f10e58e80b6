import { claimable, measure } from '../../engine/achievements.ts';
import { RARE_CHANCE } from '../../engine/fishing.ts';
import { held } from '../../engine/player.ts';
import { sum } from '../../engine/sum.ts';
import { whereIs } from '../../engine/travel.ts';
import { type Activity, AVATAR_POTION, HOME, type Place } from '../../engine/world.ts';
import { type Button, button, lines, type Optional, type Scene, type Screen } from '../screen.ts';
import { coins, percent, plural, titled } from '../text.ts';
import { CHARACTER, restButton } from './character.ts';
import { castButtons } from './fishing.ts';
import { guided } from './next-step.ts';
import { ADVENTURE, AVATAR, BAG, JOURNAL, ORDERS, PLACES, POTIONS, purse } from './parts.ts';
import { storeButtons } from './store.ts';
import { STORIES } from './story-list.ts';

const ACTIVITY_BUTTONS: Record<Activity, (scene: Scene) => Optional<Button>[]> = {
  fish: (scene) => castButtons(scene, 'Cast a line'),
  shop: storeButtons,
  craft: () => [POTIONS],
};

const ORDERS_AFTER_FISH = 15;

const WELCOME =
  'You arrive with a magical fishing rod and nothing else. Four rare fish make four Chakra Potions, and those make ' +
  "**Ymir's Avatar Potion**, which has baffled the witches for forty years. When in doubt, press the blue button.";

export const travelButton = (place: Place) => button(place.name, { type: 'travel', place: place.id }, place.emoji);

/** The rest of the game joins the menu as a player comes to it. Its commands work from the start. */
function discovered({ player, content }: Scene, toClaim: number): Optional<Button>[] {
  const caught = measure('fish', player, content);
  return [
    (caught > 0 || toClaim > 0) && JOURNAL,
    (caught >= ORDERS_AFTER_FISH || player.orders.total > 0 || measure('potions', player, content) > 0) && ORDERS,
    (player.avatar.rank > 0 || held(player, AVATAR_POTION) > 0) && AVATAR,
  ];
}

export function menu(scene: Scene): Screen {
  const { player, content } = scene;
  const here = whereIs(player, content);
  const carried = sum(Object.values(player.bag));
  const toClaim = claimable(player, content).length;
  const placesWhere = (fishing: boolean) =>
    content.places.all.filter(({ activity }) => (activity === 'fish') === fishing).map(travelButton);
  return {
    colour: here.colour,
    blocks: [
      lines(`## ${here.emoji} You are at ${here.name}`, player.lastCastAt === 0 && WELCOME),
      `${purse(player)} · 🎒 ${carried > 0 ? plural(carried, 'item') : 'empty bag'}${toClaim > 0 ? ` · 🏅 ${toClaim} to claim in your journal` : ''}`,
      ...guided(
        scene,
        placesWhere(true),
        placesWhere(false),
        [
          ...ACTIVITY_BUTTONS[here.activity](scene).slice(0, 1),
          STORIES,
          CHARACTER,
          player.character && ADVENTURE,
          ...discovered(scene, toClaim),
        ],
        [BAG, button('Help', { type: 'help' }, '❓'), button('Close', { type: 'close' })],
      ),
    ],
  };
}

export function placeScreen(scene: Scene, place: Place): Screen {
  const { player, content } = scene;
  const fish = content.fish.all
    .filter(({ water }) => water === place.id)
    .map((each) => {
      const rarity = each.rare ? `rare, ${percent(RARE_CHANCE.plain)}` : 'common';
      return `${titled(each)} · ${rarity} · ${coins(each.sellsFor)}`;
    });
  return {
    colour: place.colour,
    picture: {
      alt: `A view of ${place.name}. ${place.blurb}`,
      of: { kind: 'place', place: place.id, name: place.name },
    },
    blocks: [
      lines(`## ${titled(place)}`, place.blurb),
      lines(
        ...fish,
        fish.length > 0 && `-# Magical Bait from the store makes that ${percent(RARE_CHANCE.baited)}.`,
        place.activity === 'shop' && purse(player),
      ),
      ...guided(scene, ACTIVITY_BUTTONS[place.activity](scene), [
        player.character && ADVENTURE,
        place.id === HOME && restButton(scene),
        BAG,
        PLACES,
      ]),
    ],
  };
}

export const closed: Screen = { blocks: ['-# The panel is put away. `/play` brings it back.'] };
