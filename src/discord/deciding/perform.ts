import type { Logger } from 'pino';
import type { Languages } from '../../content/translation/languages.ts';
import type { Translate } from '../../content/words.ts';
import { bans } from '../../engine/bans.ts';
import type { Action } from '../../engine/core/action.ts';
import { type Random, repeatable } from '../../engine/core/random.ts';
import { type Records, saving } from '../../engine/core/records.ts';
import { attempt, refuse } from '../../engine/core/refusal.ts';
import { remember, standingOf, tooLate } from '../../engine/core/replays.ts';
import type { Tuning } from '../../engine/core/rule.ts';
import { standInFor, unreadableSaveOf } from '../../engine/data.ts';
import { playerOf, players } from '../../engine/saves/players.ts';
import { type Access, accessTo, admit } from '../../engine/server/admission.ts';
import { serverSettings } from '../../engine/server/settings.ts';
import { playingIn } from '../../engine/server/visits.ts';
import type { Content } from '../../engine/world.ts';
import type { Draft } from '../../store/draft.ts';
import { keyOf } from '../../store/format.ts';
import type { Store } from '../../store/store.ts';
import type { RuleHandler } from '../kit/handlers.ts';
import { explain } from '../kit/refusals.ts';
import type { Registry } from '../kit/registry.ts';
import type { Scene, Screen } from '../kit/screen.ts';
import type { Lookups } from '../reading/command.ts';
import type { Sender } from '../reading/sender.ts';
import type { Uploads } from '../reading/uploads.ts';

/** All that the bot needs in order to play, handed in so that tests can choose the dice and the clock. */
export interface Game {
  store: Store;
  registry: Registry;
  /** With `t`, in the language of whoever is being answered. */
  content: Content;
  t: Translate;
  languages: Languages;
  tuning: Tuning;
  random: Random;
  clock: () => number;
  log: Logger;
}

function sceneIn(records: Records, sender: Sender, game: Game, access: Access | undefined, now: number): Scene {
  const { userId, ownerId, origin } = sender;
  const { content, tuning, t, registry, languages } = game;
  // Nothing keeps people from their own data, not even damage to it.
  const isDamaged = access === 'always' && unreadableSaveOf(userId, records)?.reason === 'damaged';
  const player = isDamaged ? standInFor(userId) : playerOf(userId, { records, now });
  return { player, ownerId, now, records, content, tuning, t, registry, languages, ...origin };
}

/** Runs work in the store, and then tells the host of any record that it had to go on without. */
async function inStore<Result>(
  line: 'read' | 'update',
  sender: Sender,
  game: Game,
  access: Access | undefined,
  work: (scene: Scene, draft: Draft) => Result,
) {
  // Like the dice, the time is the same on every run, or a rule could ask for another record each time.
  let now: number | undefined;
  const run = (draft: Draft) => {
    now ??= game.clock();
    return { result: work(sceneIn(draft, sender, game, access, now), draft), passedOver: draft.passedOver };
  };
  const { userId, ownerId, origin } = sender;
  const likely = [keyOf(players, ownerId), keyOf(bans, userId)];
  if (origin.serverId) likely.push(keyOf(serverSettings, origin.serverId));
  const { result, passedOver } = await game.store[line](userId, run, likely);
  for (const err of passedOver.values()) game.log.error({ err, user: userId }, 'A record could not be read');
  return result;
}

export const look = <Result>(sender: Sender, game: Game, draw: (scene: Scene) => Result) =>
  inStore('read', sender, game, undefined, draw);

export const lookupsFor = (sender: Sender, game: Game, uploads: Uploads): Lookups => ({
  consult: (work) =>
    look(sender, game, (scene) => {
      const outcome = attempt(() => {
        admit(sender.userId, undefined, scene);
        return { result: work(scene) };
      });
      return 'result' in outcome ? outcome.result : (later: Scene) => explain(outcome.refusal, later);
    }),
  receive: (file) => uploads.receive(file, sender.userId),
});

const always = (blocks: Screen['blocks']) => () => blocks;

function drawn(scene: Scene, draw: (scene: Scene) => Screen): Screen {
  const screen = draw(scene);
  const withoutNames = () => draw({ ...scene, hidesNames: true }).blocks;
  // A gathering's screen is kept for minutes, and must not keep the scene, with every record of its batch.
  return { ...screen, withoutNames: screen.gathering ? always(withoutNames()) : withoutNames };
}

/** A screen that changes nothing, or why it is not shown. */
export const show = (draw: (scene: Scene) => Screen, access: Access | undefined, sender: Sender, game: Game) =>
  inStore('read', sender, game, access, (scene) => {
    const result = attempt(() => {
      admit(sender.userId, access, scene);
      return drawn(scene, draw);
    });
    return 'refusal' in result ? explain(result.refusal, scene) : result;
  });

/**
 * Runs a rule and draws its screen inside the store's atomic update, so the screen is handed over only once the result
 * is saved. There is no screen for an interaction that has been handled before.
 */
export function perform(handler: RuleHandler, action: Action, sender: Sender, game: Game): Promise<Screen | undefined> {
  const { interactionId, name } = sender;
  const dice = repeatable(game.random);
  return inStore('update', sender, game, handler.access, (scene, draft) => {
    const before = scene.player;
    const standing = interactionId ? standingOf(interactionId, before.handled) : 'new';
    if (standing === 'handled') return undefined;
    const change = attempt(() => {
      if (standing !== 'new') refuse(tooLate());
      if (interactionId) admit(before.id, accessTo(action, handler.access), scene);
      return handler.run(before, action, { ...scene, random: dice() });
    });
    if ('refusal' in change) return explain(change.refusal, scene);

    const { also = [], event, erases = false } = change;
    const draw = (after: Scene) => handler.draw(after, event);
    if (change.player === before && also.length === 0) return drawn(scene, draw);
    draft.erases = erases;
    draft.set(...also);
    // Deleting one's data, managing a server and a deadline are not play, and write no save of their own accord.
    if (erases || handler.access === 'manager' || (!interactionId && change.player === before))
      return drawn(scene, draw);

    // Whatever records change, the sender's own save remembers the interaction. That keeps every kind from replays.
    const handled = interactionId ? remember(interactionId, before.handled) : before.handled;
    const { player: present, also: counted } = playingIn(change.player, name, scene);
    const player = { ...present, handled, playedAt: interactionId ? scene.now : present.playedAt };
    draft.set(saving(players, player), ...counted);
    return drawn({ ...scene, player }, draw);
  });
}
