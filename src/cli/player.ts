import { bans } from '../engine/bans.ts';
import { deleting, saving } from '../engine/core/records.ts';
import { dataOf, erasureOf } from '../engine/data.ts';
import { serverSettings } from '../engine/server/settings.ts';
import { HostError } from '../host-error.ts';
import type { Draft } from '../store/draft.ts';
import { keyOf } from '../store/format.ts';
import { besideBot } from './beside-bot.ts';
import type { Settings } from './settings.ts';
import { idIn, toSafeJson } from './terminal.ts';

/** What to print once the work is saved. A `problem` means that part of it could not be done. */
interface Report {
  said: string;
  problem?: string | undefined;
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

export async function playerCommand(settings: Settings, name: keyof typeof COMMANDS, typedId: string): Promise<void> {
  const id = idIn(typedId, 'User');
  const { said, problem } = await besideBot(settings, name === 'show' ? 'read' : 'write', (store) =>
    store.update(id, (draft) => COMMANDS[name](id, draft)),
  );
  console.log(said);
  if (!problem) return;
  console.error(problem);
  process.exitCode = 1;
}
