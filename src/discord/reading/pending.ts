import type { APIAttachment } from 'discord.js';
import type { Intent, Scene } from '../kit/screen.ts';
import type { Uploads } from './uploads.ts';

/** What a command or a button can wait for. */
export interface Lookups {
  /** Reads records, for somebody who may play here. If `work` refuses, the intent explains that. */
  consult<Result>(work: (scene: Scene) => Result): Promise<Result | Intent>;
  receive: (file: APIAttachment) => ReturnType<Uploads['receive']>;
  checkWritten: (twee: string) => ReturnType<Uploads['checkWritten']>;
}

/** An intent that can be known only once a record has been read, or a story checked. */
export class Pending {
  readonly resolve: (lookups: Lookups) => Promise<Intent>;

  constructor(resolve: Pending['resolve']) {
    this.resolve = resolve;
  }
}
