import type { Named } from '../core/catalog.ts';
import type { Index, Kind, Update } from '../core/records.ts';
import type { Context } from '../core/rule.ts';
import type { Player } from '../player.ts';
import type { Gathered, Picked } from './gathering.ts';
import { AT_ONCE, isLive, isNightLobby, unseated } from './gathering.ts';

/** A game's record as it should now be, and any other records that change with it, such as players' saves. */
export interface Outcome<State> {
  state: State;
  also?: Update[];
}

/** What one round of a game asks of its players. */
export interface Phase<State> {
  /** What may be picked: one of so many choices, somebody with a seat, or text of up to these lengths. */
  takes: { choices?: number; person?: boolean; texts?: number[] };
  /**
   * Whose pick ends it. With `everybody` who has a seat, or the `regulars` who voted last time, so does its clock.
   * With `host`, other picks are advice, and with `anybody` the first is enough.
   */
  endsWith: 'everybody' | 'regulars' | 'host' | 'anybody';
  /** How long its clock runs from the first pick, in multiples of the host's `VOTE_SECONDS`. One, unless given. */
  lasts?: number;
  /** It takes this long even if everybody is quicker. */
  leastMs?: number;
  /** With no pick at all for this long, it ends. Ten minutes, unless given. */
  idlesAfterMs?: number;
  /** People with no seat may pick too, though the round doesn't wait for them. The game's `people` needs `audienceOf`. */
  hasAudience?: boolean;
  /** Everybody may see the picks as they are made. Otherwise they are secret. */
  isOpen?: boolean;
  /** Changes whenever the choices do, as when content is edited. The round then begins again. */
  edition?: string;
  /** May refuse a pick, or note something about it. */
  onPick?(state: State, player: Player, pick: Picked, context: Context): State;
  /** Works out what the picks come to. There may be none, if nobody came. */
  end(state: State, context: Context): Outcome<State>;
}

/** How somebody did in a finished game. `moment` names their best one, in the message `night-moment`. */
export interface Result {
  userId: string;
  score: number;
  moment: string;
  amount?: number;
}

/** All that a game supplies. The gathering does the rest. */
export interface GroupGame<State extends Gathered> {
  /** Made by `gameKind`. */
  kind: Kind<State>;
  seats: { least: number; most: number };
  /** Anybody can take a seat at any time, by picking. Such a game waits for them for as long as it takes. */
  isDropIn?: boolean;
  /** It belongs to its host, who is never succeeded, and who can take it to any channel. */
  isOwned?(state: State): boolean;
  /** A new one, with `NO_GATHERING`. A game night asks for this, with one of its `variants` if it has any. */
  create(context: Context, variant: string): State;
  /** What a night can choose between, such as its stories. */
  variants?(context: Omit<Context, 'random'>): Named[];
  /** For a night's podium. Without this, everybody who stayed has done equally well. */
  results?(state: State, context: Context): Result[];
  /** It is held up for somebody who is away, so whoever is left may go on with the night. */
  isWaiting?(state: State): boolean;
  /** Runs as the lobby closes. */
  start?(state: State, context: Context): Outcome<State>;
  /** Undefined once the game is over. */
  phaseOf(state: State, context: Omit<Context, 'random'>): Phase<State> | undefined;
  /** Runs just before somebody is seated, and may refuse them. */
  onJoin?(state: State, player: Player, context: Context): Outcome<State>;
  /** Runs just before somebody gives up their seat, or is barred from it. */
  onLeave?(state: State, userId: string, context: Context): Outcome<State>;
  /** Takes the game to another server, without its other people. They are simply forgotten, unless this is given. */
  leaveBehind?(state: State): State;
  /** Leaves out the game's own secrets. With no viewer, it is for the message that everybody sees. */
  hide?(state: State, viewerId: string | undefined): State;
}

const HOUR_MS = 3_600_000;
/** Index keys sort upward, and the most recent should come first. */
export const hourKey = (time: number) => 999_999 - Math.floor(time / HOUR_MS);

/** The public games of a server, or of a private chat, that have not ended, the most recently played first. */
export const liveIndexOf = (name: string): Index<Gathered> => ({
  name: `live-${name}`,
  version: '1',
  keys({ gathering }) {
    const { serverId, channelId, messageId = '' } = gathering.address;
    return isLive(gathering) && !gathering.isPrivate && channelId
      ? [`${serverId ?? channelId}:${hourKey(gathering.revision)}:${channelId}:${messageId}`]
      : [];
  },
});

/** What that index says of a game, which is enough to lead somebody to it. */
export function liveGames({ name }: Kind, most: number, { serverId, channelId, records }: Omit<Context, 'random'>) {
  const scope = serverId ?? channelId;
  const keys = scope ? records.list(liveIndexOf(name), [scope], most) : [];
  return keys.map(([hour, channelId = '', messageId = '', id = '']) => ({
    id,
    hour: Number(hour),
    channelId,
    messageId,
  }));
}

/** Those that have been pressed in this hour or the last. */
export const gamesOnNow = (kind: Kind, most: number, context: Omit<Context, 'random'>) =>
  liveGames(kind, most, context).filter(({ hour }) => hour <= hourKey(context.now) + 1);

/** `people`, `export` and `forget` need cover only what the game stores beside its gathering. */
type Declaration<State extends Gathered> = Pick<Kind<State>, 'name' | 'schema'> & Partial<Kind<State>>;

/** Declares the record of a game, with its appointments, and with its seats exported and forgotten. */
export function gameKind<State extends Gathered>(own: Declaration<State>): Kind<State> {
  const { name } = own;
  const people = (state: State) => [...state.gathering.seats, ...(own.people?.(state) ?? [])];
  return {
    export: ({ id, gathering }, userId) => ({ games: [{ game: name, id, pick: gathering.picks[userId] ?? null }] }),
    ...own,
    people,
    indexes: [liveIndexOf(name)],
    due: ({ id, gathering: { dueAt, address } }) =>
      dueAt === null ? undefined : { at: dueAt, action: { type: `${name}Tick`, id }, serverId: address.serverId },
    forget(state, userId) {
      const { gathering } = state;
      const wasPlaying = isLive(gathering) && gathering.seats.includes(userId) && gathering.closesAt !== null;
      const left = { ...state, gathering: { ...unseated(gathering, userId), ...(wasPlaying && { dueAt: AT_ONCE }) } };
      const rest = own.forget ? own.forget(left, userId) : left;
      return rest && (people(rest).length > 0 || isNightLobby(gathering)) ? rest : undefined;
    },
  };
}

/** Stands for a pick that has been made, but that the viewer may not see. */
const SECRET = '';

/** The one way from a game's record to a screen. With no viewer, it is for the message that everybody sees. */
export function seenBy<State extends Gathered>(
  viewerId: string | undefined,
  game: GroupGame<State>,
  state: State,
  phase: Phase<State> | undefined,
): State {
  const { picks, previous } = state.gathering;
  const masked = () => Object.entries(picks).map(([id, pick]) => [id, id === viewerId ? pick : SECRET]);
  const gathering = {
    ...state.gathering,
    picks: phase?.isOpen ? picks : Object.fromEntries(masked()),
    previous: { ...previous, picks: {} },
  };
  return game.hide?.({ ...state, gathering }, viewerId) ?? { ...state, gathering };
}
