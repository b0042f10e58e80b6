import { bans } from '../engine/bans.ts';
import { deleting, saving } from '../engine/core/records.ts';
import { dataOf, erasureOf } from '../engine/data.ts';
import { serverSettings } from '../engine/server/settings.ts';
import { HostError, messageOf } from '../host-error.ts';
import type { Draft } from '../store/draft.ts';
import { keyOf, UnreadableRecord } from '../store/format.ts';
import { StoreFailure } from '../store/job.ts';
import { openDatabase } from '../store/open.ts';
import { Store } from '../store/store.ts';
import { requireSaves } from './backup.ts';
import type { Settings } from './settings.ts';

/** What to print once the work is saved. A `problem` means that part of it could not be done. */
interface Report {
  said: string;
  problem?: string | undefined;
}

/** JSON, with the controls that it would let through escaped too, since a terminal obeys them. */
const toSafeJson = (value: unknown) =>
  JSON.stringify(value, null, 2).replace(
    /(?!\n)[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

function userIdIn(typed: string): string {
  const id = typed.trim().replace(/^<@!?(.*)>$/, '$1');
  if (/^[1-9]\d{0,19}$/.test(id)) return id;
  throw new HostError(
    `${toSafeJson(typed)} is not a user id. That is a number: with Discord's Developer Mode on, choose Copy User ID.`,
  );
}

const storedAbout = (id: string, records: Draft) => dataOf(id, { records, now: Date.now() });

function requireKnown(id: string, draft: Draft) {
  const stored = storedAbout(id, draft);
  if (stored.isEmpty) throw new HostError(`Nothing is stored about ${id}.`);
  return stored;
}

function beyondReach(id: string, draft: Draft): string {
  const records = draft.about(id).unreadable.map((each) => `${keyOf(each.kind, each.id)} (${each.reason})`);
  return `Not every record about ${id} could be read: ${records.join(', ') || 'there are too many, or some are from a newer version'}.`;
}

function show(id: string, draft: Draft): Report {
  const { data, isComplete } = requireKnown(id, draft);
  return { said: toSafeJson(data), problem: isComplete ? undefined : beyondReach(id, draft) };
}

function ban(id: string, draft: Draft): Report {
  if (draft.getReadable(bans, [id]).length > 0) return { said: `${id} is already banned.` };
  const warning = storedAbout(id, draft).isEmpty ? ' Nothing else is stored about them, so check the id.' : '';
  // A damaged ban has to go before a sound one can take its place.
  draft.set(deleting(bans, id), saving(bans, { id, since: Date.now() }));
  return { said: `Banned ${id}.${warning}` };
}

function unban(id: string, draft: Draft): Report {
  requireKnown(id, draft);
  const isBanned = draft.getReadable(bans, [id]).length > 0 || draft.passedOver.has(keyOf(bans, id));
  draft.set(deleting(bans, id));
  return { said: isBanned ? `Unbanned ${id}.` : `${id} is not banned.` };
}

function erase(id: string, draft: Draft): Report {
  requireKnown(id, draft);
  const { updates, kept, isComplete } = erasureOf(id, draft);
  draft.set(...updates);
  draft.erases = true;
  const notes: Record<string, string> = {
    [bans.name]: `Their ban stays; lift it with: geffen player unban ${id}`,
    [serverSettings.name]: "What a server's managers have decided about them stays.",
  };
  const lines = [
    `Deleted the data of ${id}.`,
    ...kept.map((kind) => notes[kind] ?? `A ${kind} record still names them.`),
  ];
  return { said: lines.join('\n'), problem: isComplete ? undefined : beyondReach(id, draft) };
}

const COMMANDS = { show, ban, unban, delete: erase };

function explain(error: unknown): unknown {
  if (error instanceof UnreadableRecord && error.reason === 'newer')
    return new HostError(`${error.key} is from a newer version of Geffen, so nothing was changed. Use that version.`);
  if (!(error instanceof StoreFailure)) return error;
  const outcome = error.uncertain ? 'The change may not have been saved' : 'Nothing was changed';
  return new HostError(`${error.message} (${messageOf(error.cause)}). ${outcome}; try again.`);
}

/** Goes through the store as the bot's own actions do, which is what makes it safe beside them. */
export async function playerCommand(settings: Settings, name: keyof typeof COMMANDS, typedId: string): Promise<void> {
  const id = userIdIn(typedId);
  requireSaves(settings);
  const store = new Store(await openDatabase(settings.DATABASE_URL, name === 'show' ? 'read' : 'write'));
  const { said, problem } = await store
    .update(id, (draft) => COMMANDS[name](id, draft))
    .catch((error) => Promise.reject(explain(error)))
    // Closing finishes an erasure on disk.
    .finally(() => store.close());
  console.log(said);
  if (!problem) return;
  console.error(problem);
  process.exitCode = 1;
}
