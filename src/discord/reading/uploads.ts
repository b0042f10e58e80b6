import { extname } from 'node:path';
import type { APIAttachment } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { World } from '../../engine/world.ts';
import { messageOf } from '../../host-error.ts';
import type { Studio } from '../../pictures/studio.ts';
import { StoryChecker } from '../../stories/checker.ts';
import { LIMITS } from '../../stories/limits.ts';
import { namesIn, refused } from '../../stories/stages.ts';
import type { Submission } from '../../stories/submission.ts';
import { decodeText } from '../../text-file.ts';
import { type DownloadProblem, download } from './download.ts';

export const UPLOAD_RATE = { files: 10, minutes: 10 };
/** The name that every file is checked under, and so the title of a story that has none. */
export const NO_TITLE = 'untitled';
/** The most files that can be in hand at once: being fetched, being checked or waiting. */
const MAX_AT_ONCE = 8;
const MEMBERS_REMEMBERED = 10_000;

export type UploadProblem =
  DownloadProblem | { problem: 'busy' | 'one-at-a-time' } | { problem: 'rate'; until: number };

/** Fetches members' story files and has them checked, away from the thread that answers players. */
export class Uploads {
  readonly #checker: StoryChecker;
  readonly #apiUrl: string | undefined;
  readonly #clock: () => number;
  readonly #studio: Studio | undefined;
  readonly #sending = new Set<string>();
  readonly #timesByUser = new LRUCache<string, number[]>({ maxSize: MEMBERS_REMEMBERED, sizeCalculation: () => 1 });

  constructor(world: World, apiUrl: string | undefined, clock: () => number, studio: Studio | undefined) {
    this.#checker = new StoryChecker(namesIn(world));
    this.#apiUrl = apiUrl;
    this.#clock = clock;
    this.#studio = studio;
  }

  receive(file: APIAttachment, userId: string): Promise<Submission | UploadProblem> {
    return this.#inTurn(userId, async () => {
      const bytes = await download(file, { apiUrl: this.#apiUrl, maxBytes: LIMITS.bytes });
      return 'problem' in bytes ? bytes : this.#check(decodeText(bytes), extname(file.filename));
    });
  }

  /** Checks a story from the editor, just as if its Twee had been sent in. */
  checkWritten(twee: string, userId: string): Promise<Submission | UploadProblem> {
    return this.#inTurn(userId, () => this.#check(twee, '.twee'));
  }

  #check(text: string, extension: string): Promise<Submission> {
    // A shelf gives its own ids, so only the kind of file matters in its name.
    const check = () => this.#checker.checkForShelf({ path: `${NO_TITLE}${extension}`, text });
    return this.#studio?.standAside(check) ?? check();
  }

  async #inTurn(userId: string, work: () => Promise<Submission | UploadProblem>): Promise<Submission | UploadProblem> {
    const [now, period] = [this.#clock(), UPLOAD_RATE.minutes * 60_000];
    const times = this.#timesByUser.get(userId)?.filter((time) => Math.abs(now - time) < period) ?? [];
    if (times.length >= UPLOAD_RATE.files) return { problem: 'rate', until: Math.min(...times) + period };
    if (this.#sending.has(userId)) return { problem: 'one-at-a-time' };
    if (this.#sending.size >= MAX_AT_ONCE) return { problem: 'busy' };
    this.#timesByUser.set(userId, [...times, now]);
    this.#sending.add(userId);
    try {
      return await work();
    } catch (error) {
      return refused(messageOf(error));
    } finally {
      this.#sending.delete(userId);
    }
  }
}
