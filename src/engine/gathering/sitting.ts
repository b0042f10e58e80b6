import type { Kind, Update } from '../core/records.ts';
import { saving, withUpdates } from '../core/records.ts';
import type { Refusal } from '../core/refusal.ts';
import { attempt, refusal, refuse } from '../core/refusal.ts';
import type { Change, Context } from '../core/rule.ts';
import type { Player } from '../player.ts';
import { NOBODY } from '../player.ts';
import type { Address } from '../posting/address.ts';
import { isElsewhere } from '../posting/address.ts';
import { owing } from '../posting/posts.ts';
import { playerOf, players } from '../saves/players.ts';
import { isPlayChannel, wrongChannel } from '../server/admission.ts';
import { settingsOf } from '../server/settings.ts';
import type { GroupGame, Outcome, Phase } from './game.ts';
import type { Gathered, Gathering } from './gathering.ts';
import { ABANDONED_MS, hostOf, isNightLobby, KEPT_MS, pickers, unseated } from './gathering.ts';
import { nudge } from './nudges.ts';
import { deadlineOf, idleDeadlineOf, nextRound, paced, restartedAt } from './timing.ts';

export const notSeated = refusal('not-seated');
export const alreadyStarted = refusal('already-started');
export const seatsFull = refusal<{ most: number }>('seats-full');
export const hostBarred = refusal('host-barred');

/** Which of a gathering's messages a press is answered with. */
export interface Shown {
  id: string;
  panel: number;
}

/** The key of one of a gathering's messages. */
export const panelKey = ({ name }: Kind, { id, panel }: Shown) => `${name}.${id}.${panel}`;

/** A lobby is a phase too. A pick in it means "ready". */
const lobbyOf = <State extends Gathered>(game: GroupGame<State>): Phase<State> => ({
  takes: { choices: 1 },
  endsWith: 'everybody',
  isOpen: true,
  end(state, context) {
    const isOn = pickers(state.gathering).length > 0 && state.gathering.seats.length >= game.seats.least;
    const gathering: Gathering = { ...state.gathering, stage: isOn ? 'playing' : 'off' };
    return (isOn && game.start?.({ ...state, gathering }, context)) || { state: { ...state, gathering } };
  },
});

/** The phase that a game is in, if it has not ended. */
export function phaseIn<State extends Gathered>(
  game: GroupGame<State>,
  state: State,
  context: Omit<Context, 'random'>,
) {
  const { stage, seats } = state.gathering;
  if (stage === 'off' || (seats.length === 0 && !isNightLobby(state.gathering))) return undefined;
  return stage === 'lobby' ? lobbyOf(game) : game.phaseOf(state, context);
}

/** One rule's work on one gathering. Each step sees the records as the steps before it have left them. */
export class Sitting<State extends Gathered> {
  readonly game: GroupGame<State>;
  readonly context: Context;
  state: State;
  readonly #player: Player;
  readonly #updates: Update[];

  constructor(game: GroupGame<State>, state: State, player: Player, context: Context) {
    this.game = game;
    this.state = state;
    this.#player = player;
    this.#updates = [saving(players, player)];
    this.context = { ...context, records: withUpdates(context.records, this.#updates) };
  }

  get gathering(): Gathering {
    return this.state.gathering;
  }

  set gathering(gathering: Gathering) {
    this.state = { ...this.state, gathering };
  }

  get phase(): Phase<State> | undefined {
    return phaseIn(this.game, this.state, this.context);
  }

  /** The sender's save, with any change so far. */
  get player(): Player {
    return playerOf(this.#player.id, this.context);
  }

  get isOwned(): boolean {
    return this.game.isOwned?.(this.state) ?? false;
  }

  change(fields: Partial<Gathering>): void {
    this.gathering = { ...this.gathering, ...fields };
  }

  take({ state = this.state, also = [] }: Partial<Outcome<State>> = {}): void {
    this.state = state;
    this.#updates.push(...also);
  }

  /** Gives somebody a seat, unless they have one. */
  seat(player = this.player): void {
    const { game } = this;
    const { seats } = this.gathering;
    if (seats.includes(player.id)) return;
    if (seats.length >= game.seats.most) refuse(seatsFull({ most: game.seats.most }));
    this.take(game.onJoin?.(this.state, player, this.context));
    this.change({ seats: [...seats, player.id] });
  }

  requireSeat(): void {
    if (this.game.isDropIn) this.seat();
    else if (!this.gathering.seats.includes(this.#player.id))
      refuse(this.gathering.stage === 'lobby' ? notSeated() : alreadyStarted());
  }

  unseat(userId: string): void {
    this.take(this.game.onLeave?.(this.state, userId, this.context));
    this.gathering = unseated(this.gathering, userId);
  }

  /** Notes where its live message now is. In another server, everybody but the sender is left behind. */
  moveTo(address: Address): void {
    const { game, state } = this;
    if (isElsewhere(state.gathering.address, address)) {
      const others = game.kind.people(state).filter((each) => each !== this.#player.id);
      this.state =
        game.leaveBehind?.(state) ?? others.reduce((rest, each) => game.kind.forget(rest, each) ?? rest, state);
      this.gathering = others.reduce(unseated, this.gathering);
    }
    this.change({ address });
  }

  /** Takes in whatever has happened from outside since it was saved. Returns what keeps it from going on, if anything. */
  catchUp(banned: string[] = []): Refusal | undefined {
    const { now, awakeSince = 0, records } = this.context;
    const { address, isPrivate, seats, beganAt, closesAt, stoppedBy } = this.gathering;
    const there = { ...address, records };
    const barred = isPrivate ? [] : [...settingsOf(there).barred, ...banned].filter((id) => seats.includes(id));
    const found = attempt(() => {
      if (!isPrivate && !isPlayChannel(there)) refuse(wrongChannel());
      if (this.isOwned && barred.includes(seats[0] ?? '')) refuse(hostBarred());
      return { phase: this.phase };
    });
    this.change({ stoppedBy: 'refusal' in found ? found.refusal.code : null });
    if ('refusal' in found) return found.refusal;

    const { edition, round, picks } = this.gathering;
    if (edition !== null && found.phase?.edition !== undefined && edition !== found.phase.edition) {
      const notice = Object.keys(picks).length > 0 ? 'edited' : null;
      this.gathering = { ...nextRound(this.gathering, now), previous: { round, picks: {} }, notice };
    }
    if (barred.length > 0 && found.phase) this.change({ notice: 'barred' });
    for (const userId of barred) this.unseat(userId);

    // Time counts only while the game could be played.
    const since = stoppedBy === null ? awakeSince : now;
    if (beganAt < since) this.gathering = restartedAt(this.gathering, since);
    if (beganAt < awakeSince && closesAt !== null) this.change({ notice: 'away' });
    return undefined;
  }

  /** When the round ends by itself, whether by its clock or because nobody is playing. */
  endOf(phase: Phase<State>): number | null {
    const waitsForEver = this.game.isDropIn && this.gathering.stage !== 'lobby';
    const idle = waitsForEver ? null : idleDeadlineOf(this.gathering, this.context.now, phase.idlesAfterMs);
    return deadlineOf(this.gathering, phase, this.context) ?? idle;
  }

  endRound(phase: Phase<State>): void {
    const { round, picks } = this.gathering;
    const hostId = phase.endsWith === 'host' && hostOf(this.gathering);
    const voters = pickers(this.gathering).filter((id) => id !== hostId);
    const wasLobby = this.gathering.stage === 'lobby';
    const wasVote = !wasLobby && phase.endsWith !== 'anybody' && phase.takes.choices !== 1;
    // Before the game has its say, since that may unseat some of them.
    if (wasVote) this.change({ previous: { round, picks }, late: [], ...(voters.length > 0 && { expected: voters }) });
    if (wasLobby) this.change({ expected: this.gathering.seats });
    this.take(phase.end(this.state, this.context));
    const { latest } = this.gathering;
    if (wasVote && latest) this.change({ latest: { ...latest, votes: latest.votes + 1 } });
    this.gathering = nextRound(this.gathering, this.context.now);
  }

  endRoundIfDue(): void {
    const phase = this.gathering.stoppedBy === null ? this.phase : undefined;
    if (!phase || this.context.now < (this.endOf(phase) ?? Number.POSITIVE_INFINITY)) return;
    if (this.gathering.pausedAt === null) this.endRound(phase);
    else this.gathering = paced(this.gathering, 'resume', this.context);
  }

  /** Works out what follows from the rest: its stage, its deadline and its next appointment. */
  settle(playedAt = this.context.now): void {
    const { now } = this.context;
    const { stage, revision, stoppedBy, nightId, address } = this.gathering;
    const phase = stoppedBy === null ? this.phase : undefined;
    const abandonedAt = this.isOwned ? null : playedAt + ABANDONED_MS;
    this.change({ revision: Math.max(playedAt, revision + 1), closesAt: null, dueAt: abandonedAt });
    if (phase)
      this.change({
        stage: stage === 'lobby' ? stage : 'playing',
        edition: phase.edition ?? null,
        closesAt: deadlineOf(this.gathering, phase, this.context),
        dueAt: this.endOf(phase) ?? abandonedAt,
      });
    else if (stoppedBy === null)
      this.change({
        stage: stage === 'lobby' || stage === 'off' ? 'off' : 'over',
        dueAt: this.isOwned ? null : now + KEPT_MS,
      });
    if (!phase && nightId && address.serverId) this.take({ also: [nudge('nightTick', nightId, address.serverId)] });
  }

  /** Has one of its messages drawn again, with no press on it. A private one can be reached only by its own presses. */
  oweRedraw({ panel, address, isPrivate }: Gathering, mayBeNew = false): void {
    const { kind } = this.game;
    const shown = { id: this.state.id, panel };
    const post = { id: panelKey(kind, shown), address, view: { type: `${kind.name}Show`, ...shown }, mayBeNew };
    // If this very press replaces that message, it needs nothing more.
    const isReplaced = address.messageId !== undefined && address.messageId === this.context.messageId;
    if (!isPrivate && !isReplaced) this.take({ also: [owing({ ...post, ownerId: NOBODY }, this.context.now)] });
  }

  /** The rule's result. The sender is answered with this message of the gathering. */
  saved(panel = this.gathering.panel): Change<Shown> {
    const { player, state, game } = this;
    const others = this.#updates.filter(({ kind, id }) => kind !== players || id !== player.id);
    return { player, also: [saving(game.kind, state), ...others], event: { id: state.id, panel } };
  }
}
