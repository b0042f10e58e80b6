import { z } from 'zod';
import { stageHere } from '../cauldron/cauldrons.ts';
import { useItem } from '../character/healing.ts';
import { deadlineOf, nextRound, type OldPanel, pickers, pressedAt, revised, withPick } from '../core/gathering.ts';
import { pick as pickOne, type Random } from '../core/random.ts';
import { deleting, saving, type Update } from '../core/records.ts';
import { outdated, refusal, refuse } from '../core/refusal.ts';
import { type Change, type Context, rule } from '../core/rule.ts';
import { endOfWait } from '../core/wait.ts';
import { noteOuting } from '../outings.ts';
import type { Player } from '../player.ts';
import { changingSaves } from '../saves/players.ts';
import { requireWelcome } from '../server/settings.ts';
import type { Site } from '../world.ts';
import {
  type Expedition,
  expeditions,
  HOME_PICK,
  hasSetOff,
  inside,
  isInside,
  isOver,
  memberIds,
  PICKS,
  pickToHelp,
  stepOf,
  withoutMember,
} from './expeditions.ts';
import { lanternsAt } from './odds.ts';
import { partyOf } from './party.ts';
import { reveal } from './reveal.ts';

/** A round in which nobody picks at all ends after this, within the life of a Discord token. */
const IDLE_MS = 10 * 60_000;

export const expeditionOver = refusal('expedition-over');
export const notInParty = refusal('not-in-party');
export const helpingSelf = refusal('helping-self');

export interface ExpeditionEvent {
  expedition: Expedition;
  oldPanel?: OldPanel | undefined;
}

/** An expedition as it should now be, with whatever changes with it. */
export interface Outcome {
  expedition: Expedition;
  saves?: Player[];
  also?: Update[];
}

/** When the round ends by itself. A room takes no less time than an encounter does. */
export function closingTimeOf(expedition: Expedition, context: Pick<Context, 'tuning' | 'now'>): number {
  const { gathering, enteredAt } = expedition;
  const { tuning, now } = context;
  const hasAll = inside(expedition).every(({ id }) => id in gathering.picks);
  const isLeaving = Object.values(gathering.picks).every((pick) => pick === HOME_PICK);
  if (hasAll) return hasSetOff(expedition) && !isLeaving ? endOfWait(enteredAt, tuning.encounterCooldownMs, now) : 0;
  return deadlineOf(gathering, context) ?? endOfWait(enteredAt, IDLE_MS, now);
}

function roomsFor({ rooms, depth }: Site, random: Random): string[] {
  const { true: last = [], false: others = [] } = Object.groupBy(Object.keys(rooms), (id) => String(rooms[id]?.isLast));
  const drawn = Array.from({ length: depth - 1 }, () => others.splice(others.indexOf(pickOne(random, others)), 1));
  return [...drawn.flat(), pickOne(random, last)];
}

function setOff(waiting: Expedition, context: Context): Outcome {
  const site = context.content.sites.get(waiting.site);
  const blessing = stageHere({ ...context, serverId: waiting.gathering.place.serverId });
  const userIds = memberIds(waiting);
  const expedition = {
    ...waiting,
    gathering: { ...nextRound(waiting.gathering), expected: userIds },
    rooms: roomsFor(site, context.random),
    size: userIds.length,
    blessing,
    enteredAt: context.now,
    lanterns: lanternsAt(site, blessing),
  };
  return { expedition, also: noteOuting('expedition', userIds, context) };
}

/** Ends the round if it is due, whether a timer, a press or a command finds it so. */
export function movedOn(expedition: Expedition, player: Player, context: Context): Outcome {
  if (isOver(expedition) || context.now < closingTimeOf(expedition, context)) return { expedition };
  const isReady = pickers(expedition.gathering).length > 0 && context.content.sites.find(expedition.site);
  if (!hasSetOff(expedition) && isReady) return setOff(expedition, context);
  const after = reveal(partyOf(expedition, context, player), context);
  return { expedition: after.expedition, saves: [...after.saves.values()] };
}

export function asResult(
  player: Player,
  outcome: Outcome,
  oldPanel: OldPanel | undefined,
  now: number,
): Change<ExpeditionEvent> {
  const expedition = { ...outcome.expedition, gathering: revised(outcome.expedition.gathering, now) };
  const record = expedition.members.length > 0 ? saving(expeditions, expedition) : deleting(expeditions, expedition.id);
  const changed = changingSaves(player, outcome.saves ?? []);
  return { ...changed, also: [record, ...changed.also, ...(outcome.also ?? [])], event: { expedition, oldPanel } };
}

export const panelFields = { id: z.string(), panel: z.int().nonnegative() };

/** A press on one of an expedition's messages. `act` is not asked once it is over. */
export function onPanel(
  player: Player,
  { id, panel }: { id: string; panel: number },
  context: Context,
  act: (expedition: Expedition) => { expedition: Expedition; player?: Player; also?: Update[] },
): Change<ExpeditionEvent> {
  const found = context.records.get(expeditions, id) ?? refuse(expeditionOver());
  const isLive = panel === found.gathering.panel;
  const oldPanel = isLive ? undefined : { panel, wasPressed: true };
  if (isOver(found)) return { player, event: { expedition: found, oldPanel } };
  const acted = act(isLive ? { ...found, gathering: pressedAt(found.gathering, context) } : found);
  const outcome = movedOn(acted.expedition, acted.player ?? player, context);
  return asResult(
    acted.player ?? player,
    { ...outcome, also: [...(outcome.also ?? []), ...(acted.also ?? [])] },
    oldPanel,
    context.now,
  );
}

/** By the server of its live message, which need not be where an older one was pressed. */
export const requireWelcomeOn = ({ gathering }: Expedition, userId: string, { records }: Context) =>
  requireWelcome(userId, { serverId: gathering.place.serverId, records });

export function requireMember(userId: string, expedition: Expedition, context: Context): void {
  if (!isInside(userId, expedition)) refuse(notInParty());
  requireWelcomeOn(expedition, userId, context);
}

/** A secret pick, which can be changed until the round ends. Before setting off, any but home means "ready". */
export const decide = rule(
  'decide',
  { ...panelFields, step: z.int(), pick: z.int().nonnegative() },
  (player, args, context) =>
    onPanel(player, args, context, (expedition) => {
      const { members, gathering } = expedition;
      // A member can always leave: with a button from an earlier round, and even if they have been barred.
      const isLeaving = args.pick === HOME_PICK && isInside(player.id, expedition);
      if (!isLeaving && args.step !== stepOf(expedition)) return { expedition };
      if (!isLeaving) requireMember(player.id, expedition, context);
      if (isLeaving && !hasSetOff(expedition)) return { expedition: withoutMember(expedition, player.id) };
      if (args.pick >= PICKS.length) {
        const friend = members.find((each) => args.pick === pickToHelp(each)) ?? refuse(outdated());
        if (friend.id === player.id) refuse(helpingSelf());
      }
      // Whoever called the party together need not wait for the others to be ready.
      const pickerIds = !hasSetOff(expedition) && player.id === members[0]?.id ? memberIds(expedition) : [player.id];
      const picked = pickerIds.reduce((each, id) => withPick(each, id, args.pick, context.now), gathering);
      return { expedition: { ...expedition, gathering: picked } };
    }),
);

/** It names its round, since a boost is picked for one room's stats and the next roll uses it up. */
export const useSupply = rule(
  'useSupply',
  { ...panelFields, item: z.string(), step: z.int() },
  (player, args, context) =>
    onPanel(player, args, context, (expedition) => {
      requireMember(player.id, expedition, context);
      if (args.step !== stepOf(expedition)) refuse(outdated());
      return { expedition, player: useItem.run(player, args, context).player };
    }),
);

/** A timer's. One that fires for an earlier round changes nothing. */
export const closeRound = rule('closeRound', { id: z.string() }, (player, args, context): Change<ExpeditionEvent> => {
  const expedition = context.records.get(expeditions, args.id) ?? refuse(expeditionOver());
  const outcome = movedOn(expedition, player, context);
  return outcome.expedition === expedition
    ? { player, event: { expedition } }
    : asResult(player, outcome, undefined, context.now);
});
