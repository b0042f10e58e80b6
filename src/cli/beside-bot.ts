import { HostError, messageOf } from '../host-error.ts';
import type { Access, Database } from '../store/database.ts';
import { UnreadableRecord } from '../store/format.ts';
import { StoreFailure } from '../store/job.ts';
import { openDatabase } from '../store/open.ts';
import { Store } from '../store/store.ts';
import { requireSaves } from './backup.ts';
import type { Settings } from './settings.ts';

function explain(error: unknown): unknown {
  if (error instanceof UnreadableRecord && error.reason === 'newer')
    return new HostError(`${error.key} is from a newer version of Geffen, so nothing was changed. Use that version.`);
  if (error instanceof UnreadableRecord) return new HostError(`${error.key} is damaged, so nothing was changed.`);
  if (!(error instanceof StoreFailure)) return error;
  const outcome = error.uncertain ? 'The change may not have been saved' : 'Nothing was changed';
  return new HostError(`${error.message} (${messageOf(error.cause)}). ${outcome}; try again.`);
}

/** A host's tool goes through the store as the bot's own actions do, which is what makes it safe beside them. */
export async function besideBot<Result>(
  settings: Settings,
  access: Access,
  work: (store: Store, database: Database) => Promise<Result>,
): Promise<Result> {
  requireSaves(settings);
  const database = await openDatabase(settings.DATABASE_URL, access);
  const store = new Store(database);
  try {
    return await work(store, database);
  } catch (error) {
    throw explain(error);
  } finally {
    // Closing finishes an erasure on disk.
    await store.close();
  }
}
