import { z } from 'zod';
import { count } from '../core/count.ts';
import { gameKind } from '../gathering/game.ts';
import { fromFirstVersion, gatheringSchema, KEPT_MS, NO_GATHERING, SOON } from '../gathering/gathering.ts';

export const MAX_PARTY = 8;

export const APPROACHES = ['steady', 'bold', 'greedy'] as const;
export type Approach = (typeof APPROACHES)[number];

/** A pick is a place in this list. Past its end, it is helping the member with that seat. */
export const PICKS = [...APPROACHES, 'home'] as const;
export const HOME_PICK = PICKS.indexOf('home');

const memberSchema = z.strictObject({
  id: z.string(),
  seat: count,
  /** What they have pocketed for themselves, which a rout takes too. */
  pocket: count,
  /** Set once they are out, and have been paid. */
  exit: z
    .strictObject({
      how: z.enum(['home', 'absent', 'fainted', 'finished', 'routed']),
      room: count,
      coins: count,
      passed: count,
    })
    .nullable(),
});

/** What one member did in one room. A helper has `won` if their `friend` did. */
const deedSchema = z.strictObject({
  by: z.string(),
  did: z.enum([...APPROACHES, 'help']),
  friend: z.string().nullable(),
  won: z.boolean(),
  damage: count,
  coins: count,
});

const turnSchema = z.strictObject({ needed: count, successes: count, found: count, deeds: z.array(deedSchema) });

const expeditionSchema = z.strictObject({
  id: z.string(),
  site: z.string(),
  gathering: gatheringSchema,
  members: z.array(memberSchema),
  /** Drawn as the party sets off, and empty until then. */
  rooms: z.array(z.string()),
  /** How many set off, and the stage that their server's cauldron had reached. */
  size: count,
  blessing: count,
  lanterns: count,
  haul: count,
  /** One for each room that has been faced. */
  turns: z.array(turnSchema),
});

export type Member = z.infer<typeof memberSchema>;
export type Exit = NonNullable<Member['exit']>;
export type Deed = z.infer<typeof deedSchema>;
export type Turn = z.infer<typeof turnSchema>;
export type Expedition = z.infer<typeof expeditionSchema>;

export const pickToHelp = ({ seat }: Member) => PICKS.length + seat;

/** Those who go home do so before a room is faced. Every other exit comes after one. */
export const wentHome = ({ how }: Exit) => how === 'home' || how === 'absent';

export const memberIds = ({ members }: Expedition) => members.map(({ id }) => id);
export const inside = ({ members }: Expedition) => members.filter(({ exit }) => !exit);

export const hasSetOff = ({ rooms }: Expedition) => rooms.length > 0;

export const wasPassed = ({ successes, needed }: Turn) => successes >= needed;

export function withoutMember(expedition: Expedition, userId: string): Expedition {
  const others = (deeds: Deed[]) =>
    deeds.filter(({ by }) => by !== userId).map((deed) => (deed.friend === userId ? { ...deed, friend: null } : deed));
  return {
    ...expedition,
    members: expedition.members.filter(({ id }) => id !== userId),
    turns: expedition.turns.map((turn) => ({ ...turn, deeds: others(turn.deeds) })),
  };
}

const firstVersion = expeditionSchema.extend({ gathering: z.unknown(), enteredAt: count });

function toVersion2(older: unknown) {
  const { enteredAt: beganAt, ...expedition } = firstVersion.parse(older);
  const seats = expedition.members.flatMap(({ id, exit }) => (exit ? [] : id));
  const isLobby = expedition.rooms.length === 0;
  const stage = seats.length === 0 ? (isLobby ? 'off' : 'over') : isLobby ? 'lobby' : 'playing';
  const [round, dueAt] = [isLobby ? 0 : expedition.turns.length + 1, seats.length > 0 ? SOON : beganAt + KEPT_MS];
  return { ...expedition, gathering: fromFirstVersion(expedition.gathering, { stage, seats, round, beganAt, dueAt }) };
}

export const expeditions = gameKind<Expedition>({
  name: 'expedition',
  schema: expeditionSchema,
  migrations: [toVersion2],
  people: memberIds,
  export: ({ site, members, turns, gathering: { address, picks } }, userId) => ({
    expeditions: [
      {
        ...members.find(({ id }) => id === userId),
        site,
        place: address,
        pick: picks[userId] ?? null,
        deeds: turns.flatMap(({ deeds }) => deeds.filter(({ by }) => by === userId)),
      },
    ],
  }),
  forget: withoutMember,
});

export const emptyExpedition = (id: string, site: string): Expedition => ({
  id,
  site,
  gathering: NO_GATHERING,
  members: [],
  rooms: [],
  size: 0,
  blessing: 0,
  lanterns: 0,
  haul: 0,
  turns: [],
});
