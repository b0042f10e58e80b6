import { characterOf, MAX_NAME_LETTERS } from '../../../engine/character/care.ts';
import { BAIT, HOME } from '../../../engine/world.ts';
import { button, lines } from '../../screen.ts';
import { countdown } from '../../text.ts';
import { CREATE, healthLines, REST_BUTTON, STAT_NAMES, USE_ITEM } from '../character.ts';
import { ADVENTURE, goTo, itemName, sorry } from '../parts.ts';
import { STORE_FRONT } from '../store.ts';
import type { Explainers } from './explainer.ts';

export const character = {
  'no-character': () => sorry('🧙 You need a character for that. It only takes a name.', CREATE),
  'bad-name': () =>
    sorry(`✏️ A name is 1 to ${MAX_NAME_LETTERS} letters that people can see.`, {
      ...CREATE,
      label: 'Try another name',
    }),
  fainted: (_refusal, { player, now }) =>
    sorry(
      lines(
        "😵 You have fainted, and can't adventure until you heal. Fishing and stories go on.",
        healthLines(characterOf(player, now)),
      ),
      USE_ITEM,
      REST_BUTTON,
    ),
  'encounter-elsewhere': (refusal, { content }) => {
    const encounter = content.encounters.get(refusal.encounter);
    const place = content.places.get(encounter.place);
    return sorry(`⚔️ ${encounter.name} is at ${place.name}.`, goTo(place, 'primary'), ADVENTURE);
  },
  'catching-breath': ({ readyAt, encounter }) =>
    sorry(
      `⏳ Still catching your breath. You are ready ${countdown(readyAt)}. Nothing was spent.`,
      button('Go again', { type: 'adventure', encounter }, '⚔️', 'primary'),
    ),
  'not-usable': ({ item }, { content }) =>
    item === BAIT
      ? sorry(
          '🪱 Bait is used by casting with it.',
          button('Cast with bait', { type: 'fish', bait: true }, '🎣', 'primary'),
        )
      : sorry(
          `${itemName(item, content)} does nothing for a character, so you keep it. The store will buy it.`,
          USE_ITEM,
          STORE_FRONT,
        ),
  'already-boosted': ({ stat }) =>
    sorry(`${STAT_NAMES[stat]} is already boosted, and boosts do not stack. Nothing was used up.`, ADVENTURE),
  'full-health': () => sorry('❤️ You are at full health, so that would do nothing. Nothing was used up.', ADVENTURE),
  'no-bed': (_refusal, { content }) =>
    sorry('🛏️ The free beds are in Geffen.', goTo(content.places.get(HOME), 'primary'), USE_ITEM),
} satisfies Partial<Explainers>;
