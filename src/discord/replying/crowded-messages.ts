import { LRUCache } from 'lru-cache';
import { within } from '../../within.ts';
import type { Screen } from '../kit/screen.ts';

/** How long one edit may hold up the next. */
const PATIENCE_MS = 1500;
const TOKENS_KEPT = 3;
const TOKEN_LIFE_MS = 15 * 60_000;
const MESSAGES_KEPT = 500;

/** What a press brings: the means to edit the pressed message, any number of times. */
export interface Token {
  edit(screen: Screen): Promise<void>;
  /** Tells Discord that the press was heard, without editing anything. */
  acknowledge(): void;
}

/**
 * Keeps one message up to date with its newest screen, through whichever tokens are at hand. Edits that travel
 * together can land in any order, and an old tally would then cover a new passage, so they go one at a time.
 */
class CrowdedMessage {
  readonly #onError: (error: unknown) => void;
  /** The most promising first. */
  #tokens: Token[] = [];
  /** The latest press, while it waits for its turn. */
  #unanswered: Token | undefined;
  #newest: Screen;
  /** Zero once the newest screen is on its way. */
  #triesLeft = 0;
  #isEditing = false;
  #onSettled = () => {};

  constructor(screen: Screen, onError: (error: unknown) => void) {
    this.#newest = screen;
    this.#onError = onError;
  }

  show(screen: Screen, token?: Token): Promise<void> {
    if (token) {
      this.#unanswered?.acknowledge();
      this.#unanswered = token;
      this.#tokens = [token, ...this.#tokens].slice(0, TOKENS_KEPT);
    }
    this.#newest = screen;
    this.#onSettled();
    return new Promise((resolve) => {
      this.#onSettled = resolve;
      void this.#catchUp();
    });
  }

  async #catchUp(): Promise<void> {
    this.#triesLeft = TOKENS_KEPT;
    if (this.#isEditing) return;
    this.#isEditing = true;
    while (this.#triesLeft > 0 && this.#tokens[0]) {
      const retries = this.#triesLeft - 1;
      this.#triesLeft = 0;
      if (!(await this.#tryEdit(this.#tokens[0], this.#newest))) this.#triesLeft ||= retries;
    }
    this.#isEditing = false;
    this.#onSettled();
  }

  /** A token that fails is dropped, and one that hangs goes to the back. */
  async #tryEdit(token: Token, screen: Screen): Promise<boolean> {
    this.#unanswered = undefined;
    const others = () => this.#tokens.filter((each) => each !== token);
    const edit = token.edit(screen).then(
      () => 'shown',
      (error) => {
        this.#tokens = others();
        this.#onError(error);
        return 'failed';
      },
    );
    const outcome = await within(PATIENCE_MS, edit, 'hanging');
    if (outcome === 'hanging') {
      token.acknowledge();
      this.#tokens = [...others(), token];
      // It may yet land on top of a newer screen, which must then be sent again.
      void edit.then(() => {
        if (screen !== this.#newest) void this.#catchUp();
      });
    }
    return outcome === 'shown';
  }
}

/** The messages that many people press at once. Each one's presses come down one shard, so one process sees them all. */
export class CrowdedMessages {
  readonly #byId = new LRUCache<string, CrowdedMessage>({ max: MESSAGES_KEPT, ttl: TOKEN_LIFE_MS, ttlAutopurge: true });
  readonly #onError: (error: unknown) => void;

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
  }

  has(messageId: string): boolean {
    return this.#byId.has(messageId);
  }

  /**
   * Resolves once the screen is shown, overtaken by a newer one, or given up on. Without a token, it goes through
   * those of earlier presses.
   */
  show(messageId: string, screen: Screen, token?: Token): Promise<void> {
    const message = this.#byId.get(messageId) ?? new CrowdedMessage(screen, this.#onError);
    if (token) this.#byId.set(messageId, message);
    return message.show(screen, token);
  }
}
