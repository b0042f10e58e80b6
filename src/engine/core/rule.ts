import type { Player } from '../player.ts';
import type { Content } from '../world.ts';
import { type ActionType, type Arguments, actionType, type Fields } from './action.ts';
import type { Random } from './random.ts';
import type { Records, Update } from './records.ts';

/** What a host may tune. */
export interface Tuning {
  castCooldownMs: number;
  encounterCooldownMs: number;
  tradeMinAgeMs: number;
  voteMs: number;
}

/** `install` is lacking in a DM, and where only a user has added the app. The others are permissions. */
export const LACKS = ['install', 'view', 'send', 'send-in-threads', 'attach'] as const;
export type Lack = (typeof LACKS)[number];

/** Where an interaction came from. A DM has no server, and a command no message. */
export interface Origin {
  serverId?: string | undefined;
  channelId?: string | undefined;
  /** The channel that a thread belongs to, or the category that a channel is in. */
  parentId?: string | undefined;
  /** The message that was pressed, unless the answer is to leave it alone. */
  messageId?: string | undefined;
  /** The language of the sender's Discord, and that of the server, which in a DM is the same. */
  locale?: string | undefined;
  commonLocale?: string | undefined;
  /** Discord says, in this very interaction, that the sender may manage the server. */
  isManager?: boolean;
  /** Discord will show a new message to nobody but the sender. */
  isForcedPrivate?: boolean;
  /** The pressed message is one that only the sender sees. */
  isOnPrivateMessage?: boolean;
  /** What the bot would need in order to post in this channel by itself. */
  lacks?: Lack[];
}

/** Everything outside the player's save that a rule may depend on. */
export interface Context extends Origin {
  content: Content;
  tuning: Tuning;
  random: Random;
  now: number;
  /** Since when the bot has been able to hear presses. Time before that counts against nobody. */
  awakeSince?: number;
  records: Records;
  /** Whose button was pressed. That is the player, unless the rule is open to guests. */
  ownerId: string;
}

/** The player's save as it should now be, and what happened, for a screen to tell. */
export interface Change<Event> {
  player: Player;
  event: Event;
  /** Other records that change with it, all or none. */
  also?: Update[];
  /** Somebody is deleting their data, so no copy of what this replaces should stay on disk. */
  erases?: boolean;
}

/** An action that can change what is stored. */
export interface Rule<Shape extends Fields, Event> extends ActionType<Shape> {
  run(player: Player, args: Arguments<Shape>, context: Context): Change<Event>;
}

export type EventOf<Of extends { run(...args: never[]): { event: unknown } }> = ReturnType<Of['run']>['event'];

/** `run` must be pure, because it is run again if a record was not at hand or has changed meanwhile. */
export function rule<Shape extends Fields, Event>(
  type: string,
  fields: Shape,
  run: (player: Player, args: Arguments<Shape>, context: Context) => Change<Event>,
): Rule<Shape, Event> {
  return Object.assign(actionType(type, fields), { run });
}
