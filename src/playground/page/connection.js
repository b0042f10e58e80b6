/** @import { Action, Outcome, PageEvent } from '../protocol.ts' */
/** @typedef {{ player: string, channel: string }} SeatIds */
import { notify } from './dom.js';
import { t } from './words.js';

const RETRY_MS = 1000;

/** The socket to the playground, as one player in one channel at a time. */
export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #listening = new AbortController();
  /** @type {Map<number, (outcome: Outcome) => void>} */
  #waiting = new Map();
  #tickets = 0;
  #retry = 0;
  #onEvent;

  /** @param {(event: Exclude<PageEvent, { kind: 'outcome' }>) => void} onEvent */
  constructor(onEvent) {
    this.#onEvent = onEvent;
  }

  /** @param {SeatIds & { locales: string }} seat The locales are in order of preference, with commas between. */
  open(seat) {
    this.#leave();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    this.#socket = new WebSocket(`ws://${location.host}/?${new URLSearchParams(seat)}`);
    this.#socket.addEventListener('message', ({ data }) => this.#receive(JSON.parse(data)), { signal });
    const retry = () => {
      notify(t('playground-notice.offline'));
      this.#retry = window.setTimeout(() => this.open(seat), RETRY_MS);
    };
    this.#socket.addEventListener('close', retry, { signal });
  }

  /** @param {Action} action @returns {Promise<Outcome>} */
  async ask(action) {
    const socket = this.#socket;
    if (socket?.readyState !== WebSocket.OPEN) return { kind: 'refused', id: 'playground-notice.offline' };
    const ticket = ++this.#tickets;
    socket.send(JSON.stringify({ ticket, action }));
    return new Promise((settle) => this.#waiting.set(ticket, settle));
  }

  #leave() {
    window.clearTimeout(this.#retry);
    this.#listening.abort();
    this.#socket?.close();
    this.#waiting.clear();
  }

  /** @param {PageEvent} event */
  #receive(event) {
    if (event.kind === 'outcome') {
      this.#waiting.get(event.ticket)?.(event.outcome);
      this.#waiting.delete(event.ticket);
    } else this.#onEvent(event);
  }
}
