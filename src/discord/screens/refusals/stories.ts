import { MAX_VOTERS } from '../../../engine/story/voting.ts';
import { button } from '../../screen.ts';
import { countdown, number } from '../../text.ts';
import { itemName, sorry, tripsFor } from '../parts.ts';
import { STORIES } from '../story-list.ts';
import type { Explainers } from './explainer.ts';

export const stories = {
  'private-story': () => sorry('📖 That story is now being read in private. Start one of your own:', STORIES),
  'choice-locked': ({ item, story }, { content }) =>
    story === null
      ? sorry(`🔒 That choice needs ${itemName(item, content)} in the reader's bag, so it takes no votes.`)
      : sorry(
          `🔒 That choice needs ${itemName(item, content)} in your bag. Fetch one or choose otherwise: the story will wait.`,
          ...tripsFor([item], content),
          button('Back to the story', { type: 'read', story, mode: null }, '📖'),
        ),
  'ballot-full': () => sorry(`🗳️ This passage already has ${number(MAX_VOTERS)} votes, which is all that it can hold.`),
  'vote-open': ({ until }) => sorry(`🗳️ Only the reader can close this vote for now. You can ${countdown(until)}.`),
  'no-votes': () => sorry('🗳️ There are no votes to count yet. Press a choice first.'),
} satisfies Partial<Explainers>;
