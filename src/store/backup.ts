import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { HostError } from '../host-error.ts';
import { type Database, setAll } from './database.ts';

/* A backup is gzipped JSON lines: a header, then [key, text] for each entry exactly as stored, damaged or not. */
const headerSchema = z.object({ geffenBackup: z.literal(1), entries: z.int() });
const entrySchema = z.tuple([z.string(), z.string()]);

const CHUNK = 1000;

export type OnProgress = (done: number, total: number) => void;

/** Copies one moment's state, while the bot plays on. The file appears only once it is complete and on disk. */
export async function backUp(database: Database, path: string, onProgress: OnProgress): Promise<number> {
  const partial = `${path}.partial`;
  async function* lines(total: number) {
    let text = `${JSON.stringify({ geffenBackup: 1, entries: total })}\n`;
    let done = 0;
    // The adapter's own iterator, because keyv's skips a row that holds NULL. That is kept as an empty, damaged save.
    for await (const [key, value] of database.keyv.store.iterator?.<string | Uint8Array>() ?? []) {
      text += `${JSON.stringify([key, typeof value === 'string' ? value : Buffer.from(value ?? []).toString()])}\n`;
      if (++done % CHUNK > 0) continue;
      yield text;
      text = '';
      onProgress(done, total);
    }
    if (done !== total) throw new Error(`only ${done} of ${total} entries could be read`);
    yield text;
  }

  try {
    const total = await database.transaction('read', async () => {
      const total = await database.count();
      await pipeline(lines(total), createGzip({ level: 1 }), createWriteStream(partial, { mode: 0o600, flush: true }));
      return total;
    });
    await rename(partial, path);
    return total;
  } finally {
    await rm(partial, { force: true });
  }
}

async function load({ keyv }: Database, path: string, onProgress: OnProgress): Promise<number> {
  let total: number | undefined;
  let done = 0;
  const pending: { key: string; value: string }[] = [];
  const input = createGunzip();
  createReadStream(path)
    .on('error', (error) => input.destroy(error))
    .pipe(input);
  for await (const line of createInterface({ input })) {
    if (total === undefined) total = headerSchema.parse(JSON.parse(line)).entries;
    else {
      const [key, value] = entrySchema.parse(JSON.parse(line));
      pending.push({ key, value });
      if (++done % CHUNK > 0) continue;
      await setAll(keyv, pending.splice(0));
      onProgress(done, total);
    }
  }
  if (done !== total) throw new Error('it is incomplete');
  await setAll(keyv, pending);
  return done;
}

/** One transaction: a backup that turns out to be damaged leaves the store as it was. */
export function restore(database: Database, path: string, replace: boolean, onProgress: OnProgress): Promise<number> {
  return database.transaction('write', async () => {
    if (replace) await database.keyv.clear();
    else if ((await database.count()) > 0) {
      throw new HostError(
        'The store already holds saves. Point DATABASE_URL at an empty one, or add --replace to discard them.',
      );
    }
    return load(database, path, onProgress);
  });
}
