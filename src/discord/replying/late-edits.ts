import { within } from '../../within.ts';

/** How long a picture that is on its way may hold up the next screen. */
const PATIENCE_MS = 1000;

/** Puts one whole screen on a message. Once it has succeeded, it can be run again. */
type Edit = () => Promise<void>;

/** The edits of one message, from when the first is sent until Discord has answered them all. */
interface Traffic {
  sent: number;
  unanswered: number;
  /** Of those that Discord has taken, the one that was sent last. */
  newest?: { turn: number; edit: Edit };
  /** A late edit was still on its way when a newer one was sent, so either may be showing. */
  isInDoubt?: boolean;
  /** New screens wait for this, to let a picture land first. */
  pause?: Promise<unknown>;
}

/**
 * Keeps a late edit, such as a picture that follows its text or an answer that was deferred, from bringing back a
 * screen that the player has left. A request cannot be called back, so the newest screen is sent again after it.
 */
export class LateEdits {
  readonly #traffic = new Map<string, Traffic>();
  /** The picture that each message is waiting for. */
  readonly #pictures = new Map<string, { sending?: Promise<void> }>();
  readonly #onError: (error: unknown) => void;

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
  }

  /** Puts a new screen on a message, and gives up any picture that the old one has not yet sent. */
  async show(message: string, edit: Edit, isLate: boolean): Promise<void> {
    const sending = this.#pictures.get(message)?.sending;
    this.#pictures.delete(message);
    const traffic = this.#traffic.get(message);
    if (traffic && sending) traffic.pause = within<unknown>(PATIENCE_MS, Promise.allSettled([sending]), undefined);
    if (traffic?.pause) await traffic.pause;
    await this.#send(message, edit, isLate);
  }

  /** Sends the drawing once it is ready, unless the message has moved on by then. */
  async addPicture<Drawing>(
    message: string,
    drawing: Promise<Drawing | undefined>,
    edit: (drawing: Drawing) => Promise<void>,
  ): Promise<void> {
    const picture: { sending?: Promise<void> } = {};
    this.#pictures.set(message, picture);
    try {
      const drawn = await drawing;
      if (!drawn || this.#pictures.get(message) !== picture) return;
      picture.sending = this.#send(message, () => edit(drawn), true);
      await picture.sending;
    } finally {
      if (this.#pictures.get(message) === picture) this.#pictures.delete(message);
    }
  }

  async #send(message: string, edit: Edit, isLate: boolean): Promise<void> {
    const traffic = this.#traffic.get(message) ?? { sent: 0, unanswered: 0 };
    this.#traffic.set(message, traffic);
    const turn = ++traffic.sent;
    traffic.unanswered++;
    try {
      await edit();
      if (turn > (traffic.newest?.turn ?? 0)) traffic.newest = { turn, edit };
    } finally {
      // Even an edit that failed may have landed.
      if (isLate && turn < traffic.sent) traffic.isInDoubt = true;
      if (--traffic.unanswered === 0) {
        this.#traffic.delete(message);
        if (traffic.isInDoubt && traffic.newest) this.#send(message, traffic.newest.edit, true).catch(this.#onError);
      }
    }
  }
}
