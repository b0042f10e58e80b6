import { withoutBanned } from '../engine/bans.ts';
import { NOBODY } from '../engine/player.ts';
import { shelfHolding } from '../engine/story/shelf/ids.ts';
import { removalByHost } from '../engine/story/shelf/reviewing.ts';
import { type Entry, shelfOf, shelves } from '../engine/story/shelf/shelves.ts';
import { HostError } from '../host-error.ts';
import { idsOf } from '../store/ids.ts';
import type { Workspace } from '../store/workspace.ts';
import { besideBot } from './beside-bot.ts';
import type { Settings } from './settings.ts';
import { idIn, toSafeJson } from './terminal.ts';

/** The store queues work by user, and this id is no user's. */
const HOST = '0';

/** Whether an entry has a story, and not only a note to its author. */
const hasText = ({ published, draft }: Entry) => Boolean(published ?? draft);

function linesFor(servers: string[], author: string | undefined, records: Workspace): string[] {
  const found = records.getReadable(shelves, servers);
  const entries = found.flatMap((shelf) => shelf.entries);
  const listed = entries.filter((entry) => hasText(entry) && (!author || entry.authorId === author));
  const shown = new Set(withoutBanned(listed, ({ authorId }) => authorId, records));
  return listed.map((entry) => {
    const state = [entry.published && 'published', entry.draft && 'draft', !shown.has(entry) && 'banned'];
    return [entry.id, entry.authorId, state.filter(Boolean).join(','), toSafeJson(entry.name)].join('\t');
  });
}

/** Prints a line for each story: its id, which begins with its server's, its author, how it stands and its title. */
export async function listShelves(settings: Settings, only: { server?: string; author?: string }): Promise<void> {
  const server = only.server === undefined ? undefined : idIn(only.server, 'Server');
  const author = only.author === undefined ? undefined : idIn(only.author, 'User');
  let count = 0;
  await besideBot(settings, 'read', async (store, database) => {
    for await (const servers of server ? [[server]] : idsOf(shelves, database)) {
      const { lines, unreadable } = await store.read(HOST, (records) => ({
        lines: linesFor(servers, author, records),
        unreadable: [...records.passedOver.values()],
      }));
      for (const line of lines) console.log(line);
      for (const { key, reason } of unreadable) console.error(`${key} could not be read (${reason}).`);
      if (unreadable.length > 0) process.exitCode = 1;
      count += lines.length;
    }
  });
  if (count === 0) console.error('No stories were found.');
}

function remove(id: string, draft: Workspace): Entry {
  const server = shelfHolding(id);
  const shelf = server === undefined ? undefined : shelfOf(server, draft);
  const entry = shelf?.entries.find((each) => each.id === id && hasText(each));
  if (!shelf || !entry) throw new HostError(`No story has the id ${toSafeJson(id)}. List them with: geffen shelf list`);
  draft.set(...removalByHost(shelf, entry, { records: draft, now: Date.now() }));
  draft.erases = true;
  return entry;
}

export async function removeFromShelf(settings: Settings, typedId: string): Promise<void> {
  const { name, authorId } = await besideBot(settings, 'write', (store) =>
    store.update(HOST, (draft) => remove(typedId.trim(), draft)),
  );
  const advice = authorId === NOBODY ? '' : ` To keep its author from sending it again: geffen player ban ${authorId}`;
  console.log(`Removed ${toSafeJson(name)}.${advice}`);
}
