import { bans } from '../engine/bans.ts';
import { deleting, saving } from '../engine/core/records.ts';
import { dataOf, erasureOf } from '../engine/data.ts';
import { recheckOf } from '../engine/gathering/live.ts';
import { serverSettings } from '../engine/server/settings.ts';
import { HostError } from '../host-error.ts';
import { keyOf } from '../store/format.ts';
import type { Workspace } from '../store/workspace.ts';
import { besideBot } from './beside-bot.ts';
import type { Settings } from './settings.ts';
import { idIn, toSafeJson } from './terminal.ts';

/** What to print once the work is saved. A `problem` means that part of it could not be done. */
interface Report {
  said: string;
  problem?: string | undefined;
}

const storedAbout = (id: string, records: Workspace) => dataOf(id, { records, now: Date.now() });

function requireKnown(id: string, workspace: Workspace) {
  const stored = storedAbout(id, workspace);
  if (stored.isEmpty) throw new HostError(`Nothing is stored about ${id}.`);
  return stored;
}

function beyondReach(id: string, workspace: Workspace): string {
  const records = workspace.about(id).unreadable.map((each) => `${keyOf(each.kind, each.id)} (${each.reason})`);
  return `Not every record about ${id} could be read: ${records.join(', ') || 'there are too many, or some are from a newer version'}.`;
}

function show(id: string, workspace: Workspace): Report {
  const { data, isComplete } = requireKnown(id, workspace);
  return { said: toSafeJson(data), problem: isComplete ? undefined : beyondReach(id, workspace) };
}

function ban(id: string, workspace: Workspace): Report {
  if (workspace.getReadable(bans, [id]).length > 0) return { said: `${id} is already banned.` };
  const warning = storedAbout(id, workspace).isEmpty ? ' Nothing else is stored about them, so check the id.' : '';
  // A damaged ban has to go before a sound one can take its place.
  workspace.set(deleting(bans, id), saving(bans, { id, since: Date.now() }), ...recheckOf(id, workspace));
  return { said: `Banned ${id}.${warning}` };
}

function unban(id: string, workspace: Workspace): Report {
  requireKnown(id, workspace);
  const isBanned = workspace.getReadable(bans, [id]).length > 0 || workspace.passedOver.has(keyOf(bans, id));
  workspace.set(deleting(bans, id), ...recheckOf(id, workspace));
  return { said: isBanned ? `Unbanned ${id}.` : `${id} is not banned.` };
}

function erase(id: string, workspace: Workspace): Report {
  requireKnown(id, workspace);
  const { updates, kept, isComplete } = erasureOf(id, workspace);
  workspace.set(...updates);
  workspace.erases = true;
  const notes: Record<string, string> = {
    [bans.name]: `Their ban stays; lift it with: geffen player unban ${id}`,
    [serverSettings.name]: "What a server's managers have decided about them stays.",
  };
  const lines = [
    `Deleted the data of ${id}.`,
    ...kept.map((kind) => notes[kind] ?? `A ${kind} record still names them.`),
  ];
  return { said: lines.join('\n'), problem: isComplete ? undefined : beyondReach(id, workspace) };
}

const COMMANDS = { show, ban, unban, delete: erase };

export async function playerCommand(settings: Settings, name: keyof typeof COMMANDS, typedId: string): Promise<void> {
  const id = idIn(typedId, 'User');
  const { said, problem } = await besideBot(settings, name === 'show' ? 'read' : 'write', (store) =>
    store.update(id, (workspace) => COMMANDS[name](id, workspace)),
  );
  console.log(said);
  if (!problem) return;
  console.error(problem);
  process.exitCode = 1;
}
