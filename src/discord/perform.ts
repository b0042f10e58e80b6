import { act, type Deed, type DeedType } from '../engine/act.ts';
import { newPlayer } from '../engine/player.ts';
import type { Random } from '../engine/random.ts';
import { attempt } from '../engine/refusal.ts';
import type { Tuning } from '../engine/rule.ts';
import { playingIn } from '../engine/scores.ts';
import type { Content } from '../engine/world.ts';
import type { Store } from '../store/store.ts';
import type { View, ViewType } from './actions.ts';
import { newBests, recordsAmong } from './records.ts';
import type { Scene, Screen } from './screen.ts';
import { deedScreens, viewScreens } from './screens/index.ts';
import { refusalScreen } from './screens/refusals/index.ts';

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

export interface Visit {
  interactionId: string;
  /** Null in a DM. */
  serverId: string | null;
  actorId: string;
  /** Whose save a deed is for. Only for a rule that is open to guests can that be somebody else's. */
  ownerId: string;
}

/** How many interactions a save remembers, in case one is delivered again or to a second copy of the bot. */
const REMEMBERED = 8;

/**
 * Runs a deed inside the store's atomic update, so its screen exists only once the result is saved.
 * There is no screen for an interaction that has been handled before.
 */
export async function perform<Type extends DeedType>(deed: Deed<Type>, visit: Visit, game: Game) {
  const { interactionId, serverId, actorId, ownerId } = visit;
  const { store, content, tuning, random, clock } = game;
  const result = await store.update([ownerId, actorId], (saves) => {
    const now = clock();
    const load = (userId: string) => saves.get(userId) ?? newPlayer(userId, now);
    const owner = load(ownerId);
    if (owner.handled.includes(interactionId)) return undefined;

    const guest = actorId === ownerId ? undefined : load(actorId);
    const outcome = act(owner, deed, { content, tuning, random, now, guest });
    if ('refusal' in outcome) return { outcome, now, player: guest ?? owner, bests: [] };
    const { player } = outcome;
    const handled = [...owner.handled.slice(1 - REMEMBERED), interactionId];
    if (player !== owner) saves.set({ ...playingIn(player, serverId), handled });
    if (outcome.guest) saves.set(playingIn(outcome.guest, serverId));
    return { outcome, now, player, bests: newBests(owner, player) };
  });
  if (!result) return undefined;

  const { outcome, now, player, bests } = result;
  const records = serverId && bests.length > 0 ? await recordsAmong(bests, player, serverId, store) : [];
  const scene = { player, content, tuning, now, records };
  const screen =
    'refusal' in outcome ? refusalScreen(outcome.refusal, scene) : deedScreens[deed.type as Type](scene, outcome.event);
  return { ...screen, ownerId: player.id };
}
