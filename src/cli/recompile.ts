import type { Game } from '../discord/deciding/perform.ts';
import { NO_TITLE } from '../discord/reading/uploads.ts';
import { outdatedSources, recompiled } from '../engine/story/shelf/recompiling.ts';
import { type Entry, shelves, shelvesByCompiler } from '../engine/story/shelf/shelves.ts';
import { sourceId, storySources } from '../engine/story/shelf/sources.ts';
import type { Workspace } from '../store/workspace.ts';
import { StoryChecker } from '../stories/checker.ts';
import { namesIn } from '../stories/stages.ts';
import { COMPILER_VERSION } from '../stories/submission.ts';

/** The store queues work by user, and this id is no user's. */
const HOST = '0';
/** For each older version, at one start. Any more wait for the next. */
const MAX_SHELVES = 100_000;

const outdatedShelves = (records: Workspace) =>
  Array.from({ length: COMPILER_VERSION }, (_, older) =>
    records.list(shelvesByCompiler, [String(older)], MAX_SHELVES),
  ).flat(2);

/**
 * Compiles again, one at a time and on a thread, the members' stories that an older compiler made. Until its turn comes,
 * a story plays in its old form. One that is refused keeps that form, and is tried again at the next start. Never rejects.
 */
export async function recompileStories({ store, content, log }: Game, stopped: AbortSignal): Promise<void> {
  const checker = new StoryChecker(namesIn(content));
  /** The store closes when the bot stops, so nothing more may be asked of it then. */
  function inStore<Result>(line: 'read' | 'update', work: (workspace: Workspace) => Result): Promise<Result> {
    stopped.throwIfAborted();
    return store[line](HOST, work);
  }

  async function recompile(serverId: string, entry: Entry, sourceDigest: string): Promise<void> {
    const [source] = await inStore('read', (records) =>
      records.getReadable(storySources, [sourceId(entry, sourceDigest)]),
    );
    if (!source) return;
    const { stored, problems } = await checker.checkForShelf({
      path: `${NO_TITLE}.${source.extension}`,
      text: source.text,
    });
    if (!stored)
      return log.warn(
        { story: entry.id, problem: problems[0]?.message },
        "A member's story keeps its older compiled form",
      );
    // Under the digest that it was stored with, though a later compiler may keep more or less of a file.
    const same = { ...stored, sourceDigest };
    await inStore('update', (workspace) => workspace.set(...recompiled(serverId, entry.id, same, workspace)));
  }

  const failed = (err: unknown) => {
    if (!stopped.aborted) log.error({ err }, "Could not compile members' stories again; the next start tries again");
  };
  try {
    for (const serverId of new Set(await inStore('read', outdatedShelves))) {
      const [shelf] = await inStore('read', (records) => records.getReadable(shelves, [serverId]));
      for (const entry of shelf?.entries ?? [])
        for (const digest of outdatedSources(entry, COMPILER_VERSION))
          await recompile(serverId, entry, digest).catch(failed);
    }
  } catch (error) {
    failed(error);
  }
}
