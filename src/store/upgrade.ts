import type { Identified, Kind, MoveTo } from '../engine/core/records.ts';
import { players } from '../engine/saves/players.ts';
import { activities } from '../engine/server/activity.ts';
import { serverHistories } from '../engine/server/history.ts';
import { installs, UNDATED } from '../engine/server/installs.ts';
import { shelves } from '../engine/story/shelf/shelves.ts';
import type { Database, Text, Write } from './database.ts';
import { commitAll, getAll, overwrite } from './database.ts';
import { decode, encode, keyOf, latestVersion, UnreadableRecord, validate } from './format.ts';
import { idsOf } from './ids.ts';
import { indexChanges, mentionKey } from './indexes.ts';

/*
 * Most migrations run as a record is read. One that moves parts of a save into other records cannot, because those may
 * be read first. So the saves are gone through once, at the first start of a version that needs it.
 */

export const UPGRADED_KEY = 'meta:upgraded';
const PREFIX = keyOf(players, '');

type Part = { kind: Kind; id: string; merges: ((existing: Identified | undefined) => Identified)[] };

/** One that cannot be read is undefined. Its owner hears of it when they next play. */
function ifReadable(kind: Kind, id: string, text: Text, moveTo?: MoveTo): Identified | undefined {
  try {
    return text === undefined ? undefined : decode(kind, id, text, moveTo);
  } catch (error) {
    if (error instanceof UnreadableRecord) return undefined;
    throw error;
  }
}

/** The save in today's format, with the records that its parts move to. Nothing, if it has no such parts. */
async function writeFor(database: Database, id: string, text: Text): Promise<Write[]> {
  const parts = new Map<string, Part>();
  const save = ifReadable(players, id, text, (kind, partId, merge) => {
    const earlier = parts.get(keyOf(kind, partId))?.merges ?? [];
    parts.set(keyOf(kind, partId), { kind, id: partId, merges: [...earlier, merge as Part['merges'][number]] });
  });
  if (!save || parts.size === 0) return [];

  const write: Write = {
    swaps: [{ key: PREFIX + id, before: text, after: encode(players, save) }],
    addKeys: [],
    removeKeys: [],
  };
  const texts = await getAll(database.keyv, [...parts.keys()]);
  for (const [index, [key, { kind, id: partId, merges }]] of [...parts].entries()) {
    const before = ifReadable(kind, partId, texts[index]);
    const after = validate(
      kind,
      merges.reduce((value, merge) => merge(value), before),
    );
    const { addKeys, removeKeys } = indexChanges(kind, before, after);
    write.swaps.push({ key, before: texts[index], after: encode(kind, after) });
    write.addKeys.push(...addKeys);
    // The save itself no longer mentions the people in that part.
    write.removeKeys.push(...removeKeys, ...kind.people(after).map((userId) => mentionKey(userId, players, id)));
  }
  return [write];
}

export const upgradeSaves = (database: Database, ids: string[]) =>
  commitAll(database, async () => {
    const texts = await getAll(
      database.keyv,
      ids.map((id) => PREFIX + id),
    );
    return (await Promise.all(ids.map((id, index) => writeFor(database, id, texts[index])))).flat();
  });

/** Earlier versions kept no record of which servers have the bot, so those that had removed it would never be erased. */
const noteServers = (database: Database, ids: string[]) =>
  commitAll(database, async () => {
    const texts = await getAll(
      database.keyv,
      ids.map((id) => keyOf(installs, id)),
    );
    return ids
      .filter((_, index) => texts[index] === undefined)
      .map((id) => ({ id, eraseAt: UNDATED }))
      .map((install) => ({
        swaps: [{ key: keyOf(installs, install.id), before: undefined, after: encode(installs, install) }],
        ...indexChanges(installs, undefined, install),
      }));
  });

const DONE = JSON.stringify({ value: latestVersion(players) });

export const noteUpgraded = (database: Database) => overwrite(database, UPGRADED_KEY, DONE);

/** Safe to interrupt, and to run in several processes at once. `onPage` hears how many saves have been gone through. */
export async function upgradeDatabase(database: Database, onPage: (saves: number) => void): Promise<void> {
  if ((await database.keyv.get(UPGRADED_KEY)) === DONE) return;
  let saves = 0;
  for await (const ids of idsOf(players, database)) {
    await upgradeSaves(database, ids);
    saves += ids.length;
    onPage(saves);
  }
  for (const kind of [activities, serverHistories, shelves])
    for await (const ids of idsOf(kind, database)) await noteServers(database, ids);
  await noteUpgraded(database);
}
