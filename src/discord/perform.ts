import { act, type Deed, type DeedType, type Outcome } from '../engine/act.ts';
import { newPlayer } from '../engine/player.ts';
import type { Random } from '../engine/random.ts';
import { attempt } from '../engine/refusal.ts';
import { remember, standingOf } from '../engine/replays.ts';
import type { Tuning } from '../engine/rule.ts';
import { type Membership, playingIn } from '../engine/scores.ts';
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
  server: Membership | null;
  actorId: string;
  /** Whose save a deed is for. Only for a rule that is open to guests can that be somebody else's. */
  ownerId: string;
}

/**
 * Runs a deed inside the store's atomic update, so its screen exists only once the result is saved.
 * There is no screen for an interaction that has been handled before.
 */
export async function perform<Type extends DeedType>(deed: Deed<Type>, visit: Visit, game: Game) {
  const { interactionId, server, actorId, ownerId } = visit;
  const { store, content, tuning, random, clock } = game;
  const result = await store.update([ownerId, actorId], (saves) => {
    const now = clock();
    const load = (userId: string) => saves.get(userId) ?? newPlayer(userId, now);
    const actor = load(actorId);
    const standing = standingOf(interactionId, actor.handled);
    if (standing === 'handled') return undefined;

    const [owner, guest] = actorId === ownerId ? [actor, undefined] : [load(ownerId), actor];
    const outcome: Outcome<Type> =
      standing === 'new'
        ? act(owner, deed, { content, tuning, random, now, guest })
        : { refusal: { code: 'too-late' } };
    if ('refusal' in outcome) return { outcome, now, player: actor, bests: [] };
    if (outcome.player === owner) return { outcome, now, player: owner, bests: [] };

    if (guest) saves.set(outcome.player);
    const acted = playingIn(guest ? (outcome.guest ?? guest) : outcome.player, server);
    saves.set({ ...acted, handled: remember(interactionId, actor.handled) });
    return { outcome, now, player: guest ? outcome.player : acted, bests: newBests(owner, outcome.player) };
  });
  if (!result) return undefined;

  const { outcome, now, player, bests } = result;
  const records = server && bests.length > 0 ? await recordsAmong(bests, player, server.id, store) : [];
  const scene = { player, content, tuning, now, records, serverId: server?.id };
  const screen =
    'refusal' in outcome ? refusalScreen(outcome.refusal, scene) : deedScreens[deed.type as Type](scene, outcome.event);
  return { ...screen, ownerId: player.id };
}
