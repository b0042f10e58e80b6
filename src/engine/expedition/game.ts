import { stageHere } from '../cauldron/cauldrons.ts';
import { characterOf } from '../character/healing.ts';
import type { Random } from '../core/random.ts';
import { pick } from '../core/random.ts';
import type { Records } from '../core/records.ts';
import { saving } from '../core/records.ts';
import { outdated, refusal, refuse } from '../core/refusal.ts';
import type { GroupGame } from '../gathering/game.ts';
import { isLive } from '../gathering/gathering.ts';
import { movesOf } from '../gathering/moves.ts';
import { freshId } from '../gathering/pressing.ts';
import { noteOuting } from '../outings.ts';
import type { Player } from '../player.ts';
import { players } from '../saves/players.ts';
import type { Site } from '../world.ts';
import type { Expedition } from './expeditions.ts';
import {
  emptyExpedition,
  expeditions,
  HOME_PICK,
  hasSetOff,
  MAX_PARTY,
  PICKS,
  pickToHelp,
  withoutMember,
} from './expeditions.ts';
import { lanternsAt } from './odds.ts';
import { asOutcome, leave, partyOf } from './party.ts';
import { reveal } from './reveal.ts';

/** `id` is null for somebody who is calling a party. */
export const needsHero = refusal<{ id: string | null; panel: number }>('needs-hero');
export const tooHurt = refusal<{ id: string | null }>('too-hurt');
export const awayAlready = refusal<{ id: string }>('away-already');
export const helpingSelf = refusal('helping-self');

/** The expedition that a player is on now. */
export function expeditionOf({ id, expedition }: Player, records: Records): Expedition | undefined {
  const [latest] = records.getReadable(expeditions, expedition === null ? [] : [expedition]);
  return latest && isLive(latest.gathering) && latest.gathering.seats.includes(id) ? latest : undefined;
}

function roomsFor({ rooms, depth }: Site, random: Random): string[] {
  const { true: last = [], false: others = [] } = Object.groupBy(Object.keys(rooms), (id) => String(rooms[id]?.isLast));
  const drawn = Array.from({ length: depth - 1 }, () => others.splice(others.indexOf(pick(random, others)), 1));
  return [...drawn.flat(), pick(random, last)];
}

export const expeditionGame: GroupGame<Expedition> = {
  kind: expeditions,
  seats: { least: 1, most: MAX_PARTY },

  create: (context, site) =>
    emptyExpedition(freshId(expeditions, context), site || pick(context.random, context.content.sites.all).id),
  variants: ({ content }) => [...content.sites.all],
  results: ({ members }) =>
    members.flatMap(({ id: userId, exit }) => {
      const coins = exit?.coins ?? 0;
      const moment = coins > 0 ? 'treasure' : exit ? 'escape' : 'there';
      const neverPlayed = exit?.how === 'absent' && exit.room === 0;
      return neverPlayed ? [] : { userId, score: coins, moment, amount: coins };
    }),

  onJoin(expedition, player, { records, now }) {
    const { members, gathering, size } = expedition;
    // One that is only now being called has no lobby to come back to. A night's has, even while it is empty.
    const id = members.length > 0 || gathering.nightId !== null ? expedition.id : null;
    const other = expeditionOf(player, records);
    if (other) refuse(awayAlready({ id: other.id }));
    if (!player.character) refuse(needsHero({ id, panel: gathering.panel }));
    if (characterOf(player, now).health === 0) refuse(tooHurt({ id }));
    const member = { id: player.id, seat: (members.at(-1)?.seat ?? -1) + 1, pocket: 0, exit: null };
    return {
      state: { ...expedition, members: [...members, member], size: size + Number(hasSetOff(expedition)) },
      also: [saving(players, { ...player, expedition: expedition.id })],
    };
  },

  onLeave: (expedition, userId, context) =>
    hasSetOff(expedition)
      ? asOutcome(leave(partyOf(expedition, context), ({ id }) => id === userId && 'home', context))
      : { state: withoutMember(expedition, userId) },

  start(waiting, context) {
    const { seats, address } = waiting.gathering;
    const site = context.content.sites.find(waiting.site);
    if (!site) return { state: { ...waiting, gathering: { ...waiting.gathering, stage: 'off' } } };
    const blessing = stageHere({ ...context, serverId: address.serverId });
    const rooms = roomsFor(site, context.random);
    return {
      state: { ...waiting, rooms, size: seats.length, blessing, lanterns: lanternsAt(site, blessing) },
      also: noteOuting('expedition', seats, context),
    };
  },

  /** Every room is the same phase. It is over when nobody is left inside, which the gathering sees for itself. */
  phaseOf: ({ members, gathering }, { tuning }) => ({
    takes: { choices: PICKS.length + (members.at(-1)?.seat ?? 0) + 1 },
    endsWith: 'everybody',
    // A room takes no less time than an encounter does, but going home can't be farmed.
    leastMs: Object.values(gathering.picks).every((each) => each === HOME_PICK) ? 0 : tuning.encounterCooldownMs,
    onPick(expedition, player, picked) {
      const friend = members.find((each) => picked === pickToHelp(each));
      if (friend?.id === player.id) refuse(helpingSelf());
      return friend || Number(picked) < PICKS.length ? expedition : refuse(outdated());
    },
    end: (expedition, context) => asOutcome(reveal(partyOf(expedition, context), context)),
  }),
};

export const expeditionMoves = movesOf(expeditionGame);
