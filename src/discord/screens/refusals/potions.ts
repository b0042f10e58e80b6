import { whereIs } from '../../../engine/travel.ts';
import { sourceOf } from '../../../engine/world.ts';
import { button, lines } from '../../screen.ts';
import { coins, countdown, number } from '../../text.ts';
import { castButtons } from '../fishing.ts';
import { guided } from '../next-step.ts';
import { BAG, goTo, itemName, PLACES, sorry, tripsFor } from '../parts.ts';
import { travelButton } from '../places.ts';
import { SELL, STORE_FRONT } from '../store.ts';
import { AMOUNT_RULE } from '../unclear.ts';
import type { Explainers } from './explainer.ts';

export const potions = {
  'wrong-place': ({ activity }, { player, content }) => {
    const here = whereIs(player, content).name;
    const text = {
      fish: `🎣 There is nothing to catch at ${here} but looks. Pick a water:`,
      shop: `🏪 Holgrehenn does not deliver to ${here}. Buying and selling happen at the store.`,
      craft: `⚗️ There is no cauldron at ${here}. Potions are crafted in Geffen.`,
    }[activity];
    const places = content.places.all.filter((place) => place.activity === activity);
    return sorry(text, ...places.map((place) => (places.length > 1 ? travelButton(place) : goTo(place, 'primary'))));
  },
  'line-not-ready': ({ readyAt }, scene) => ({
    colour: whereIs(scene.player, scene.content).colour,
    audience: 'unchanged',
    blocks: [
      lines(
        '### ⏳ That cast came too soon',
        'The line was still on its way in. Nothing was spent.',
        `-# Line ready: ${countdown(readyAt)}`,
      ),
      ...guided(scene, castButtons(scene, 'Cast again'), [BAG, PLACES]),
    ],
  }),
  'bad-quantity': () => sorry(`🔢 ${AMOUNT_RULE} Nothing changed.`, STORE_FRONT),
  'half-of-one': () =>
    sorry('🔢 That would be half of one, and nobody wants the other half. Nothing changed.', STORE_FRONT),
  'not-for-sale': ({ item }, { content }) => {
    const source = content.places.get(sourceOf(content.items.get(item)));
    return sorry(`The store does not sell ${itemName(item, content)}. Try ${source.name}.`, goTo(source));
  },
  'too-few-coins': ({ missing }) =>
    sorry(`🪙 You are **${coins(missing)}** short, so nothing changed. Fish sell well.`, SELL, STORE_FRONT),
  'too-few-items': ({ shortfalls }, { content }) =>
    sorry(
      lines(
        'Nothing changed, because you are missing:',
        ...shortfalls.map(({ item, missing }) => `**${number(missing)}** × ${itemName(item, content)}`),
      ),
      ...tripsFor(
        shortfalls.map(({ item }) => item),
        content,
      ),
    ),
  'no-common-fish': () =>
    sorry('🐟 You have no common fish to sell. Rare ones are sold by name, never in bulk.', STORE_FRONT),
  'already-crafted': ({ potion }, { content }) =>
    sorry(
      `⚗️ You have crafted ${itemName(potion, content)} since that recipe was opened, so this press did nothing.`,
      button('Open the recipe', { type: 'recipe', potion }, '📜', 'primary'),
    ),
} satisfies Partial<Explainers>;
