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
import { posts } from '../../engine/posting/posts.ts';
import { playerOf, players } from '../../engine/saves/players.ts';
import { aloneId, serials } from '../../engine/serial/serials.ts';
import { type Access, accessTo, admit } from '../../engine/server/admission.ts';
import { noteUnlisted } from '../../engine/server/installs.ts';
import { serverSettings } from '../../engine/server/settings.ts';
import { playingIn } from '../../engine/server/visits.ts';
import type { Content } from '../../engine/world.ts';
import { keyOf } from '../../store/format.ts';
import type { Store, Subject } from '../../store/store.ts';
import type { Workspace } from '../../store/workspace.ts';
import { explain } from '../kit/refusals.ts';
import type { Registry } from '../kit/registry.ts';
import type { Scene, Screen } from '../kit/screen.ts';
import type { Lookups } from '../reading/pending.ts';
import type { Sender } from '../reading/sender.ts';
import { theBot } from '../reading/sender.ts';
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
  /** Since when, by that clock, this process has been able to hear presses. */
  awakeSince?: () => number;
  log: Logger;
}

function sceneIn(records: Records, sender: Sender, game: Game, access: Access | undefined, now: number): Scene {
  const { userId, ownerId, origin } = sender;
  const { content, tuning, t, registry, languages } = game;
  // Nothing keeps people from their own data, not even damage to it.
  const isDamaged = access === 'always' && unreadableSaveOf(userId, records)?.reason === 'damaged';
  const player = isDamaged ? standInFor(userId) : playerOf(userId, { records, now });
  return {
    player,
    ownerId,
    now,
    awakeSince: game.awakeSince?.() ?? 0,
    records,
    content,
    tuning,
    t,
    registry,
    languages,
    ...origin,
  };
}

/** What most work reads beside its subject. Fetching a record for nothing costs less than running the work twice. */
function likelyFor({ userId, ownerId, origin: { serverId } }: Sender, subject: Subject): string[] {
  const keys = [keyOf(bans, userId), keyOf(serials, aloneId(userId))];
  if (subject !== userId) keys.push(keyOf(players, userId));
  if (ownerId !== userId) keys.push(keyOf(players, ownerId));
  if (serverId) keys.push(keyOf(serverSettings, serverId), keyOf(serials, serverId));
  return keys;
}

/** Runs work in the store, and then tells the host of any record that it had to go on without. */
async function inStore<Result>(
  line: 'read' | 'update',
  sender: Sender,
  game: Game,
  access: Access | undefined,
  work: (scene: Scene, workspace: Workspace) => Result,
  subject: Subject = sender.userId,
) {
  // Like the dice, the time is the same on every run, or a rule could ask for another record each time.
  let now: number | undefined;
  const run = (workspace: Workspace) => {
    now ??= game.clock();
    return { result: work(sceneIn(workspace, sender, game, access, now), workspace), passedOver: workspace.passedOver };
  };
  const { result, passedOver } = await game.store[line](subject, run, likelyFor(sender, subject));
  for (const err of passedOver.values()) game.log.error({ err, user: sender.userId }, 'A record could not be read');
  return result;
}

export const look = <Result>(sender: Sender, game: Game, draw: (scene: Scene) => Result) =>
  inStore('read', sender, game, undefined, draw);

/** What `work` finds in the records, or else a screen that says why the sender may not have it. */
export const consult = <Result>(
  work: (scene: Scene) => Result,
  access: Access | undefined,
  sender: Sender,
  game: Game,
) =>
  look(sender, game, (scene): Result | Draw => {
    const outcome = attempt(() => {
      admit(sender.userId, access, scene);
      return { result: work(scene) };
    });
    return 'result' in outcome ? outcome.result : (later) => explain(outcome.refusal, later);
  });

export const lookupsFor = (sender: Sender, game: Game, uploads: Uploads): Lookups => ({
  consult: (work) => consult(work, undefined, sender, game),
  receive: (file) => uploads.receive(file, sender.userId),
  checkWritten: (twee) => uploads.checkWritten(twee, sender.userId),
});

export type Draw = (scene: Scene) => Screen;

/** A screen that changes nothing, or why it is not shown. */
export const show = (draw: Draw, access: Access | undefined, sender: Sender, game: Game, subject?: Subject) =>
  inStore(
    'read',
    sender,
    game,
    access,
    (scene) => {
      const result = attempt(() => {
        if (sender.interactionId) admit(sender.userId, access, scene);
        return draw(scene);
      });
      return 'refusal' in result ? explain(result.refusal, scene) : result;
    },
    subject,
  );

export const drawerOf =
  (view: Action): Draw =>
  (scene) =>
    scene.registry.viewOf(scene, view);

/** What has come of a rule, once that is saved. */
export interface Performed {
  screen: Screen;
  /** Absent if it was refused. */
  event?: unknown;
  /** The ids of the messages that it has left the bot owing. */
  owed?: string[];
}

/**
 * Runs a rule and draws its screen inside the store's atomic update, so the screen is handed over only once the result
 * is saved. Nothing comes of an interaction that has been handled before.
 */
export function perform(action: Action, sender: Sender, game: Game, subject?: Subject): Promise<Performed | undefined> {
  const { interactionId, name } = sender;
  const handler = game.registry.handlerOf(action);
  if (handler.kind !== 'rule') throw new Error(`"${action.type}" is not a rule`);
  const dice = repeatable(game.random);

  const work = (scene: Scene, workspace: Workspace): Performed | undefined => {
    const before = scene.player;
    const standing = interactionId ? standingOf(interactionId, before.handled) : 'new';
    if (standing === 'handled') return undefined;
    const change = attempt(() => {
      if (standing !== 'new') refuse(tooLate());
      if (interactionId) admit(before.id, accessTo(action, handler.access), scene);
      return handler.run(before, action, { ...scene, random: dice() });
    });
    if ('refusal' in change) return { screen: explain(change.refusal, scene) };

    const { also = [], event, erases = false } = change;
    workspace.erases = erases;
    workspace.set(...also);
    // Deleting one's data, managing a server and the bot's own work are not play, and write no save of their own accord.
    const isPlay = interactionId && !erases && handler.access !== 'manager';
    let { player } = change;
    if (isPlay && (player !== before || also.length > 0)) {
      const present = playingIn(player, name, scene);
      // Whatever records change, the sender's own save remembers the interaction. That keeps every kind from replays.
      player = { ...present.player, handled: remember(interactionId, before.handled), playedAt: scene.now };
      workspace.set(saving(players, player), ...present.also);
      // That is only at a player's first action of the day there.
      if (present.also.length > 0) workspace.set(...noteUnlisted(scene));
    }
    if (interactionId && handler.access === 'manager' && !erases) workspace.set(...noteUnlisted(scene));
    const owed = also.flatMap(({ kind, id }) => (kind === posts ? id : []));
    return { screen: handler.draw({ ...scene, player }, event), event, owed };
  };
  return inStore('update', sender, game, handler.access, work, subject);
}

/** Tells the rule of a live screen which message Discord has put it on. */
export async function notePosted(
  { live, ownerId }: Screen,
  messageId: string | undefined,
  fallbackOwnerId: string,
  game: Game,
) {
  if (live?.onPosted && messageId)
    await perform(live.onPosted, theBot(ownerId ?? fallbackOwnerId, { messageId }), game, {
      kind: posts,
      id: live.key,
    });
}
