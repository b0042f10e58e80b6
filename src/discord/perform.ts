import { act, type Deed, type DeedType } from '../engine/act.ts';
import { newPlayer } from '../engine/player.ts';
import type { Random } from '../engine/random.ts';
import { attempt } from '../engine/refusal.ts';
import type { Tuning } from '../engine/rule.ts';
import type { Content } from '../engine/world.ts';
import type { Store } from '../store/store.ts';
import type { View, ViewType } from './actions.ts';
import type { Scene, Screen } from './screen.ts';
import { deedScreens, viewScreens } from './screens/index.ts';
import { refusalScreen } from './screens/refusals.ts';

/** All that the bot needs in order to play, handed in so that tests can choose the dice and the clock. */
export interface Game {
  store: Store;
  content: Content;
  tuning: Tuning;
  random: Random;
  clock: () => number;
}

export async function sceneFor(userId: string, { store, content, tuning, clock }: Game): Promise<Scene> {
  const saved = await store.read(userId);
  const now = clock();
  return { player: saved ?? newPlayer(userId, now), content, tuning, now };
}

export async function look<Type extends ViewType>(view: View<Type>, userId: string, game: Game): Promise<Screen> {
  const scene = await sceneFor(userId, game);
  const result = attempt(() => viewScreens[view.type](scene, view));
  return 'refusal' in result ? refusalScreen(result.refusal, scene) : result;
}

/** Runs a deed inside the store's atomic update, so its screen exists only once the result is saved. */
export async function perform<Type extends DeedType>(deed: Deed<Type>, userId: string, game: Game): Promise<Screen> {
  const { store, content, tuning, random, clock } = game;
  const { outcome, scene } = await store.update([userId], (saves) => {
    const now = clock();
    const before = saves.get(userId) ?? newPlayer(userId, now);
    const outcome = act(before, deed, { content, tuning, random, now });
    const player = 'refusal' in outcome ? before : outcome.player;
    if (player !== before) saves.set(player);
    return { outcome, scene: { player, content, tuning, now } };
  });
  if ('refusal' in outcome) return refusalScreen(outcome.refusal, scene);
  return deedScreens[deed.type as Type](scene, outcome.event);
}
