import { characterOf, MAX_NAME_LETTERS } from '../../../engine/character/care.ts';
import { BAIT, HOME } from '../../../engine/world.ts';
import { button, lines } from '../../screen.ts';
import { countdown } from '../../text.ts';
import { CHARACTER, CHARACTER_COLOUR, CREATE, healthLines, restButton, STAT_NAMES, USE_ITEM } from '../character.ts';
import { ADVENTURE, goTo, itemName, PLACES, sorry } from '../parts.ts';
import { STORE_FRONT } from '../store.ts';
import type { Explainers } from './explainer.ts';

const NAME_FAULTS = {
  invisible: 'A name needs at least one letter that people can see.',
  'too-long': `A name has at most ${MAX_NAME_LETTERS} letters.`,
  'too-ornate': 'That name has more accents and marks piled on it than a name can carry.',
};

export const character = {
  'no-character': () => sorry('🧙 You need a character for that. It only takes a name.', CREATE),
  'bad-name': ({ fault }) => sorry(`✏️ ${NAME_FAULTS[fault]}`, { ...CREATE, label: 'Try another name' }),
  fainted: (_refusal, scene) =>
    sorry(
      lines(
        "😵 You have fainted, and can't adventure until you heal. Fishing and stories go on.",
        healthLines(characterOf(scene.player, scene.now)),
      ),
      USE_ITEM,
      restButton(scene),
    ),
  'encounter-elsewhere': (refusal, { content }) => {
    const encounter = content.encounters.get(refusal.encounter);
    const place = content.places.get(encounter.place);
    return sorry(`⚔️ ${encounter.name} is at ${place.name}.`, goTo(place, 'primary'), ADVENTURE);
  },
  'catching-breath': ({ readyAt, encounter }) => ({
    colour: CHARACTER_COLOUR,
    audience: 'unchanged',
    blocks: [
      lines(
        '### ⏳ That came too soon',
        'You were still catching your breath. Nothing was spent.',
        `-# Ready for more: ${countdown(readyAt)}`,
      ),
      [button('Go again', { type: 'adventure', encounter }, '⚔️', 'primary')],
      [ADVENTURE, CHARACTER, PLACES],
    ],
  }),
  'not-usable': ({ item }, { content }) =>
    item === BAIT
      ? sorry('🪱 Bait is used by casting with it. At a water, try `/fish bait: true`.')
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
