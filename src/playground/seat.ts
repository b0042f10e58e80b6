import type { WebSocket } from 'ws';
import { messageOf } from '../host-error.ts';
import { describedIn, LOCALES } from '../loopback/commands.ts';
import { UPLOAD_LIMIT } from '../loopback/limits.ts';
import type { Loopback } from '../loopback/loopback.ts';
import type { Actor, Attachment, Exchange, Message, Modal, OptionValues } from '../loopback/types.ts';
import type { Clock } from './clock.ts';
import { Declined } from './declined.ts';
import { type History, mayRead, toPost } from './history.ts';
import { actorIn, CHANNELS, findPlayer, PLAYERS, SERVERS } from './players.ts';
import {
  type Action,
  type Channel,
  type Outcome,
  type PageEvent,
  requestSchema,
  type Time,
  type Words,
} from './protocol.ts';
import type { Stage } from './stage.ts';

const INVALID_DATA = 1007;
const SKIP_MS = { minute: 60_000, hour: 3_600_000, day: 86_400_000 };
const directory = { players: [...PLAYERS], servers: SERVERS, channels: [...CHANNELS], locales: LOCALES };

/** The page names a user by id alone. */
function resolveUser<Plain extends string | number | boolean>(value: Plain | { id: string }): Plain | Actor {
  if (typeof value !== 'object') return value;
  const player = findPlayer(value.id);
  if (!player) throw new Declined('playground-notice.no-user');
  return player;
}

function decodeFile({ name, base64 }: { name: string; base64: string }): Attachment {
  const bytes = Buffer.from(base64, 'base64');
  if (bytes.length > UPLOAD_LIMIT)
    throw new Declined('playground-file.too-large', { file: name, megabytes: UPLOAD_LIMIT / 2 ** 20 });
  return { name, bytes };
}

const resolveValues = (values: Extract<Action, { kind: 'command' }>['values']): OptionValues =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'object' && 'base64' in value ? decodeFile(value) : resolveUser(value),
    ]),
  );

function refusalFor(error: unknown): Outcome {
  const { id, values } =
    error instanceof Declined ? error : new Declined('playground-notice.failed', { detail: messageOf(error) });
  return { kind: 'refused', id, values };
}

/** One page, seated as one player in one channel: it acts as them and is told only what they may read there. */
export class Seat {
  readonly #socket: WebSocket;
  readonly #player: Actor;
  readonly #discord: Loopback;
  readonly #channel: Channel;
  readonly #history: History;
  readonly #clock: Clock;
  #form: { modal: Modal; from: Message | undefined } | undefined;

  constructor(socket: WebSocket, player: Actor, channel: Channel, discord: Loopback, { history, clock }: Stage) {
    this.#socket = socket;
    this.#player = actorIn(channel, player);
    this.#discord = discord;
    this.#channel = channel;
    this.#history = history;
    this.#clock = clock;
  }

  open(words: Words): void {
    const player = this.#player;
    const show = (message: Message) => {
      if (mayRead(player, message)) this.#send({ kind: 'post', post: toPost(player, message) });
    };
    const remove = (message: Message) => {
      if (mayRead(player, message)) this.#send({ kind: 'delete', id: message.id });
    };
    const tellTime = () => this.#send({ kind: 'time', time: this.#time });
    this.#history.on('message', show).on('delete', remove);
    this.#clock.on('skip', tellTime);
    this.#socket
      .on('close', () => {
        this.#history.off('message', show).off('delete', remove);
        this.#clock.off('skip', tellTime);
      })
      .on('error', () => this.#socket.close())
      .on('message', (frame) => this.#receive(String(frame)).catch(() => this.#socket.close(INVALID_DATA)));

    const posts = this.#history.readBy(player).map((message) => toPost(player, message));
    const commands = this.#discord.commands.map((command) => describedIn(player.locale ?? '', command));
    this.#send({ kind: 'hello', player, words, channel: this.#channel, directory, commands, posts, time: this.#time });
  }

  get #time(): Time {
    return { now: this.#discord.clock(), aheadMs: this.#clock.aheadMs };
  }

  async #receive(frame: string): Promise<void> {
    const { ticket, action } = requestSchema.parse(JSON.parse(frame));
    const outcome = await this.#act(action).catch(refusalFor);
    this.#send({ kind: 'outcome', ticket, outcome });
  }

  async #act(action: Action): Promise<Outcome> {
    const player = this.#player;
    const discord = this.#discord;
    switch (action.kind) {
      case 'command':
        return this.#outcome(discord.command(player, action.line, resolveValues(action.values)));
      case 'autocomplete':
        return this.#outcome(discord.autocomplete(player, action.line, action.focused, resolveValues(action.values)));
      case 'press': {
        const message = this.#message(action.messageId);
        const picked = action.picked?.map((value) => resolveUser(value));
        return this.#outcome(discord.press(player, message, action.customId, picked), message);
      }
      case 'submit':
        if (!this.#form) throw new Declined('playground-notice.no-form');
        return this.#outcome(discord.submit(player, this.#form.modal, action.fields, this.#form.from));
      case 'dismiss':
        this.#history.dismiss(this.#message(action.messageId));
        return { kind: 'done' };
      case 'skip':
        this.#clock.skip(SKIP_MS[action.by]);
        return { kind: 'done' };
    }
  }

  async #outcome(exchange: Exchange, from?: Message): Promise<Outcome> {
    await exchange.acknowledged;
    // Only a deferral has no answer by now, and it may never get one.
    const answer = await Promise.race([exchange.answer, undefined]);
    if (answer?.kind === 'modal') this.#form = { modal: answer.modal, from };
    return !answer || 'message' in answer ? { kind: 'done' } : answer;
  }

  #message(id: string): Message {
    const message = this.#history.find(this.#player, id);
    if (!message) throw new Declined('playground-notice.no-message');
    return message;
  }

  #send(event: PageEvent): void {
    this.#socket.send(JSON.stringify(event));
  }
}
