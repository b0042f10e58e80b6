import { characterOf, MAX_NAME_LETTERS } from '../../engine/character/care.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { MAX_QUANTITY } from '../../engine/shop.ts';
import { MAX_VOTERS } from '../../engine/story/voting.ts';
import { whereIs } from '../../engine/travel.ts';
import { type Content, HOME, sourceOf } from '../../engine/world.ts';
import { button, lines, type Scene, type Screen } from '../screen.ts';
import { coins, countdown, number } from '../text.ts';
import { ADVENTURE, CREATE, healthLines, REST_BUTTON, STAT_NAMES, USE_ITEM } from './character.ts';
import { tripsFor } from './crafting.ts';
import { outdated } from './failures.ts';
import { goTo, itemName, sorry } from './parts.ts';
import { travelButton } from './places.ts';
import { STORIES } from './story-list.ts';

const STORE_FRONT = button('Store', { type: 'store' }, '🏪');

const ELSEWHERE = {
  fish: (here: string) => `🎣 There is nothing to catch at ${here} but looks. Pick a water:`,
  shop: (here: string) => `🏪 Holgrehenn does not deliver to ${here}. Buying and selling happen at the store.`,
  craft: (here: string) => `⚗️ There is no cauldron at ${here}. Potions are crafted in Geffen.`,
};

const placesFor = (activity: string, { places }: Content) => places.all.filter((place) => place.activity === activity);

/** Says why not, and offers the way forward. */
export function refusalScreen(refusal: Refusal, { player, content, now }: Scene): Screen {
  switch (refusal.code) {
    case 'outdated':
      return outdated;
    case 'wrong-place':
      return sorry(
        ELSEWHERE[refusal.activity](whereIs(player, content).name),
        ...placesFor(refusal.activity, content).map((place) =>
          refusal.activity === 'fish' ? travelButton(place) : goTo(place, 'primary'),
        ),
      );
    case 'line-not-ready':
      return sorry(
        `⏳ Still reeling in. Your line is ready ${countdown(refusal.readyAt)}. Nothing was spent.`,
        button(refusal.bait ? 'Cast with bait' : 'Cast again', { type: 'fish', bait: refusal.bait }, '🎣', 'primary'),
      );
    case 'bad-quantity':
      return sorry(`🔢 A quantity is a whole number from 1 to ${number(MAX_QUANTITY)}. Nothing changed.`, STORE_FRONT);
    case 'not-for-sale': {
      const source = content.places.get(sourceOf(content.items.get(refusal.item)));
      return sorry(`The store does not sell ${itemName(refusal.item, content)}. Try ${source.name}.`, goTo(source));
    }
    case 'too-few-coins':
      return sorry(
        `🪙 You are **${coins(refusal.missing)}** short, so nothing changed. Fish sell well.`,
        button('Sell', { type: 'shelf', side: 'sell', page: 0 }, '🪙'),
        STORE_FRONT,
      );
    case 'too-few-items':
      return sorry(
        lines(
          'Nothing changed, because you are missing:',
          ...refusal.shortfalls.map(({ item, missing }) => `**${number(missing)}** × ${itemName(item, content)}`),
        ),
        ...tripsFor(
          refusal.shortfalls.map(({ item }) => item),
          content,
        ),
      );
    case 'no-common-fish':
      return sorry('🐟 You have no common fish to sell. Rare ones are sold by name, never in bulk.', STORE_FRONT);
    case 'private-story':
      return sorry('📖 That story is now being read in private. Start one of your own:', STORIES);
    case 'choice-locked':
      return refusal.story === null
        ? sorry(`🔒 That choice needs ${itemName(refusal.item, content)} in the reader's bag, so it takes no votes.`)
        : sorry(
            `🔒 That choice needs ${itemName(refusal.item, content)} in your bag. Fetch one or choose otherwise: the story will wait.`,
            ...tripsFor([refusal.item], content),
            button('Back to the story', { type: 'read', story: refusal.story, mode: null }, '📖'),
          );
    case 'ballot-full':
      return sorry(`🗳️ This choice already has ${number(MAX_VOTERS)} votes, which is all that it can hold.`);
    case 'vote-open':
      return sorry(`🗳️ Only the reader can close this vote for now. You can ${countdown(refusal.until)}.`);
    case 'no-votes':
      return sorry('🗳️ There are no votes to count yet. Press a choice first.');
    case 'no-character':
      return sorry('🧙 You need a character for that. It only takes a name.', CREATE);
    case 'bad-name':
      return sorry(`✏️ A name is 1 to ${MAX_NAME_LETTERS} letters that people can see.`, {
        ...CREATE,
        label: 'Try another name',
      });
    case 'fainted':
      return sorry(
        lines(
          "😵 You have fainted, and can't adventure until you heal. Fishing and stories go on.",
          healthLines(characterOf(player, now)),
        ),
        USE_ITEM,
        REST_BUTTON,
      );
    case 'encounter-elsewhere': {
      const { name, place } = content.encounters.get(refusal.encounter);
      return sorry(
        `⚔️ ${name} is at ${content.places.get(place).name}.`,
        goTo(content.places.get(place), 'primary'),
        ADVENTURE,
      );
    }
    case 'catching-breath':
      return sorry(
        `⏳ Still catching your breath. You are ready ${countdown(refusal.readyAt)}. Nothing was spent.`,
        button('Go again', { type: 'adventure', encounter: refusal.encounter }, '⚔️', 'primary'),
      );
    case 'not-usable':
      return sorry(
        `${itemName(refusal.item, content)} does nothing for a character, so you keep it. The store will buy it.`,
        USE_ITEM,
        STORE_FRONT,
      );
    case 'already-boosted':
      return sorry(
        `${STAT_NAMES[refusal.stat]} is already boosted, and boosts do not stack. Nothing was used up.`,
        ADVENTURE,
      );
    case 'full-health':
      return sorry('❤️ You are at full health, so that would do nothing. Nothing was used up.', ADVENTURE);
    case 'no-bed':
      return sorry('🛏️ The free beds are in Geffen.', goTo(content.places.get(HOME), 'primary'), USE_ITEM);
    case 'already-crafted':
      return sorry(
        `⚗️ You have crafted ${itemName(refusal.potion, content)} since that recipe was opened, so this press did nothing.`,
        button('Open the recipe', { type: 'recipe', potion: refusal.potion }, '📜', 'primary'),
      );
  }
}
