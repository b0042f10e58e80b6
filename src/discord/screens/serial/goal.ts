import { fishOf } from '../../../engine/waters/bites.ts';
import type { Scene } from '../../kit/screen.ts';

/** What an errand asks, in the game's own terms. */
export function goalText(goal: string, { content, t }: Scene): string {
  const encounter = content.encounters.find(goal);
  if (encounter)
    return t('errand-goal.encounter', { encounter: encounter.name, place: content.places.get(encounter.place).name });
  const fish = fishOf(content, goal).find(({ rare }) => rare)?.name ?? '';
  return t('errand-goal', { fish, water: content.places.find(goal)?.name ?? goal });
}
