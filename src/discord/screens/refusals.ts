import type { Refusal } from '../../engine/refusal.ts';
import { MAX_QUANTITY } from '../../engine/shop.ts';
import { MAX_VOTERS } from '../../engine/story/voting.ts';
import { whereIs } from '../../engine/travel.ts';
import { type Content, sourceOf } from '../../engine/world.ts';
import { button, lines, type Scene, type Screen } from '../screen.ts';
import { coins, countdown, number } from '../text.ts';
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
export function refusalScreen(refusal: Refusal, { player, content }: Scene): Screen {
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
    case 'already-crafted':
      return sorry(
        `⚗️ You have crafted ${itemName(refusal.potion, content)} since that recipe was opened, so this press did nothing.`,
        button('Open the recipe', { type: 'recipe', potion: refusal.potion }, '📜', 'primary'),
      );
  }
}
