import { createReadStream, createWriteStream, rmSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { HostError } from '../host-error.ts';
import { type Database, setAll } from './database.ts';

/* A backup is gzipped JSON lines: a header, then [key, text] for each entry exactly as stored, damaged or not. */
const headerSchema = z.object({ geffenBackup: z.literal(1), entries: z.int() });
const entrySchema = z.tuple([z.string(), z.string()]);

const CHUNK = 1000;
/** In characters. Text is handed on in pieces of about this size, however large the entries are. */
const PIECE = 2 ** 20;
/** A first line any longer is no header, which keeps a file of another kind from being read into memory whole. */
const MAX_HEADER = 1000;

export interface Watcher {
  signal: AbortSignal;
  onProgress(done: number, total: number): void;
}

/** Copies one moment's state, while the bot plays on. The file appears only once it is complete and on disk. */
export async function backUp(database: Database, path: string, { signal, onProgress }: Watcher): Promise<number> {
  const partial = `${path}.partial`;
  const discard = () => rmSync(partial, { force: true });
  async function* lines(total: number) {
    let text = `${JSON.stringify({ geffenBackup: 1, entries: total })}\n`;
    let done = 0;
    // The adapter's own iterator, because keyv's skips a row that holds NULL. That is kept as an empty, damaged save.
    for await (const [key, value] of database.keyv.store.iterator?.<string | Uint8Array>() ?? []) {
      text += `${JSON.stringify([key, typeof value === 'string' ? value : Buffer.from(value ?? []).toString()])}\n`;
      if (++done % CHUNK > 0 && text.length < PIECE) continue;
      yield text;
      text = '';
      onProgress(done, total);
    }
    if (done !== total) throw new Error(`only ${done} of ${total} entries could be read`);
    yield text;
  }

  discard();
  // At once, in case the database hangs and the process is ended before `finally`.
  signal.addEventListener('abort', discard);
  try {
    const total = await database.transaction('read', async () => {
      const total = await database.count();
      const file = createWriteStream(partial, { flags: 'wx', mode: 0o600, flush: true });
      await pipeline(lines(total), createGzip({ level: 1 }), file, { signal });
      return total;
    });
    await rename(partial, path);
    return total;
  } finally {
    discard();
  }
}

/** Many lines at a time, since waiting for each would cost more than reading it. */
async function* linesOf(path: string): AsyncGenerator<string[]> {
  const input = createGunzip({ chunkSize: 2 ** 18 }).setEncoding('utf8');
  // A failure of either stream reaches the loop below.
  pipeline(createReadStream(path), input).catch(() => {});
  let [rest, isInHeader] = ['', true];
  for await (const text of input as AsyncIterable<string>) {
    const lines = text.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    isInHeader &&= lines.length === 0;
    if (isInHeader && rest.length > MAX_HEADER) throw new SyntaxError('It has no header');
    if (lines.length > 0) yield lines;
  }
  if (rest) yield [rest];
}

export interface Backup {
  total: number;
  lines: AsyncIterable<string[]>;
}

/** Reads the header, so that the wrong file is refused before any database is touched. */
export async function openBackup(path: string): Promise<Backup> {
  const later = linesOf(path);
  const [header = '', ...first] = (await later.next()).value ?? [];
  async function* lines() {
    yield first;
    yield* later;
  }
  return { total: headerSchema.parse(JSON.parse(header)).entries, lines: lines() };
}

async function load({ keyv }: Database, { total, lines }: Backup, { signal, onProgress }: Watcher): Promise<void> {
  let done = 0;
  for await (const some of lines) {
    for (let start = 0; start < some.length; start += CHUNK) {
      signal.throwIfAborted();
      const entries = some.slice(start, start + CHUNK).map((line) => {
        const [key, value] = entrySchema.parse(JSON.parse(line));
        return { key, value };
      });
      await setAll(keyv, entries);
      done += entries.length;
      onProgress(done, total);
    }
  }
  if (done !== total) throw new Error('it is incomplete');
}

/** What a bot that has only been started leaves, such as which servers it is in. That is no loss. */
const OWN_NOTES = /^(?:meta|install|index:installed|index:due-install):/;

async function holdsSaves(database: Database): Promise<boolean> {
  for (let after: string | undefined = ''; after !== undefined; ) {
    const keys = await database.keysAfter(after, CHUNK);
    if (keys.some((key) => !OWN_NOTES.test(key))) return true;
    after = keys.at(-1);
  }
  return false;
}

/** One transaction: a backup that turns out to be damaged, or an interruption, leaves the store as it was. */
export function restore(database: Database, backup: Backup, replace: boolean, job: Watcher): Promise<void> {
  return database.transaction('write', async () => {
    if (!replace && (await holdsSaves(database))) {
      throw new HostError(
        'The store already holds saves. Point DATABASE_URL at an empty one, or add --replace to discard them.',
      );
    }
    await database.keyv.clear();
    await load(database, backup, job);
  });
}
