import { LRUCache } from 'lru-cache';
import { TOKEN_LIFE_MS } from '../../engine/posting/address.ts';
import { within } from '../../within.ts';
import type { Screen } from '../kit/screen.ts';

/** How long one edit may hold up the next. */
const PATIENCE_MS = 1500;
const TOKENS_KEPT = 3;

const MESSAGES_KEPT = 500;

/** What a press's token brings: the means to edit the pressed message, any number of times. */
export interface Editor {
  edit(screen: Screen): Promise<void>;
  /** Tells Discord that the press was heard, without editing anything. */
  acknowledge(): void;
}

type DatedEditor = Editor & { expiresAt: number };

const revisionOf = ({ live }: Screen) => live?.revision ?? 0;

/**
 * Keeps one message up to date with its newest screen, through whichever tokens are at hand. Edits that travel
 * together can land in any order, and an old tally would then cover a new passage, so they go one at a time.
 */
class CrowdedMessage {
  readonly #onError: (error: unknown) => void;
  /** The most promising first. */
  #tokens: DatedEditor[] = [];
  /** The latest press, while it waits for its turn. */
  #unanswered: Editor | undefined;
  #newest: Screen;
  /** The revision that Discord last took. */
  #shown = -1;
  /** Zero once the newest screen is on its way. */
  #triesLeft = 0;
  #isEditing = false;
  #onSettled = () => {};

  constructor(screen: Screen, onError: (error: unknown) => void) {
    this.#newest = screen;
    this.#onError = onError;
  }

  async show(screen: Screen, token?: DatedEditor): Promise<void> {
    const lead = revisionOf(screen) - revisionOf(this.#newest);
    if (token) {
      this.#unanswered?.acknowledge();
      this.#unanswered = token;
      this.#tokens = [token, ...this.#tokens].slice(0, TOKENS_KEPT);
    }
    if (lead >= 0) this.#newest = screen;
    this.#onSettled();
    return new Promise((resolve) => {
      this.#onSettled = resolve;
      void this.#catchUp();
    });
  }

  /** Takes the token that has just posted the message, and catches up with anything that happened meanwhile. */
  adopt(screen: Screen, token: DatedEditor): void {
    this.#tokens.push(token);
    this.#shown = revisionOf(screen);
    if (revisionOf(screen) < revisionOf(this.#newest)) void this.#catchUp();
    else this.#newest = screen;
  }

  /** Drops the tokens that have expired, and says whether any is left. */
  hasToken(now: number): boolean {
    this.#tokens = this.#tokens.filter(({ expiresAt }) => now < expiresAt);
    return this.#tokens.length > 0;
  }

  /** Whether the message has this screen or a newer one, or a later press is seeing to that. */
  isPast(screen: Screen): boolean {
    return this.#shown >= revisionOf(screen) || revisionOf(this.#newest) > revisionOf(screen);
  }

  /** The screen has got there some other way, and may have landed on top of a newer one. */
  noteShown(screen: Screen): void {
    this.#shown = revisionOf(screen);
    if (revisionOf(this.#newest) > this.#shown) void this.#catchUp();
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
  async #tryEdit(token: DatedEditor, screen: Screen): Promise<boolean> {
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
    if (outcome === 'shown') this.#shown = revisionOf(screen);
    return outcome === 'shown';
  }
}

/** The live messages that have been pressed lately, by key. Each one's presses come down one shard, to one process. */
export class CrowdedMessages {
  readonly #byKey = new LRUCache<string, CrowdedMessage>({
    max: MESSAGES_KEPT,
    ttl: TOKEN_LIFE_MS,
    ttlAutopurge: true,
  });
  readonly #clock: () => number;
  readonly #onError: (error: unknown) => void;

  constructor(clock: () => number, onError: (error: unknown) => void) {
    this.#clock = clock;
    this.#onError = onError;
  }

  /** Resolves once the screen is shown, overtaken by a newer one, or given up on. */
  show(screen: Screen, token: Editor): Promise<void> {
    return this.#pressed(screen).show(screen, this.#dated(token));
  }

  adopt(screen: Screen, token: Editor): void {
    this.#pressed(screen).adopt(screen, this.#dated(token));
  }

  hasToken(key: string): boolean {
    return this.#byKey.get(key)?.hasToken(this.#clock()) ?? false;
  }

  /** Shows a screen through the tokens of earlier presses. False if none of them could. */
  async redraw(key: string, screen: Screen): Promise<boolean> {
    const message = this.#byKey.get(key);
    if (message && !message.isPast(screen) && this.hasToken(key)) await message.show(screen);
    return message?.isPast(screen) ?? false;
  }

  noteShown(key: string, screen: Screen): void {
    this.#byKey.get(key)?.noteShown(screen);
  }

  #dated(token: Editor): DatedEditor {
    return { ...token, expiresAt: this.#clock() + TOKEN_LIFE_MS };
  }

  #pressed(screen: Screen): CrowdedMessage {
    const key = screen.live?.key ?? '';
    const message = this.#byKey.get(key) ?? new CrowdedMessage(screen, this.#onError);
    this.#byKey.set(key, message);
    message.hasToken(this.#clock());
    return message;
  }
}
