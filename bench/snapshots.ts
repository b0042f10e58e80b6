import { deleting, type Identified, type Records, saving } from '../src/engine/core/records.ts';
import { GAMES } from '../src/engine/gathering/live.ts';
import { nightIdsIn, nights } from '../src/engine/night/nights.ts';
import { KINDS } from '../src/engine/saves/kinds.ts';
import { SERVER_KINDS } from '../src/engine/server/managing.ts';
import type { Store } from '../src/store/store.ts';
import { actor, serverId } from './load.ts';

/** Records as plain data, each beside the name of its kind. */
export type Snapshot = [kind: string, value: Identified][];

/** A pair of friends is known by a number, and has the server of that number to itself. */
export const idsOf = (pair: number) => [actor(-2 * pair - 1).id, actor(-2 * pair - 2).id, serverId(pair)] as const;

function recordsOf(pair: number, records: Records) {
  const [owner, friend, server] = idsOf(pair);
  const all = [
    ...[owner, friend].flatMap((id) => records.about(id).found),
    ...records.getReadable(nights, nightIdsIn(server, records)).map((value) => ({ kind: nights, value })),
    ...KINDS.filter((kind) => SERVER_KINDS.some((each) => each === kind)).flatMap((kind) =>
      records.getReadable(kind, [server]).map((value) => ({ kind, value })),
    ),
  ];
  return [...new Map(all.map((each) => [`${each.kind.name}:${each.value.id}`, each])).values()];
}

/** Every record, of whatever kind, that is about either friend or their server. */
export const snapshotOf = (store: Store, pair: number): Promise<Snapshot> =>
  store.read(idsOf(pair)[0], (records) => recordsOf(pair, records).map(({ kind, value }) => [kind.name, value]));

/** Leaves them with these records and no others. */
export const restore = (store: Store, pair: number, snapshot: Snapshot) =>
  store.update(idsOf(pair)[0], (draft) =>
    draft.set(
      ...recordsOf(pair, draft).map(({ kind, value }) => deleting(kind, value.id)),
      ...snapshot.flatMap(([name, value]) =>
        KINDS.filter((kind) => kind.name === name).map((kind) => saving(kind, value)),
      ),
    ),
  );

/** Their ids are drawn at random, so pairs would share one record unless each copy were given its own. */
const SHARED_KINDS = [nights, ...GAMES.map(({ kind }) => kind)].map(({ name }) => name);

/** Data about pair 0 as it would be about another, who have games and nights of their own. */
export function recast<Data>(data: Data, records: Snapshot, pair: number): Data {
  // A table's id begins with its party's number, which buttons also carry by itself.
  const drawn = records.flatMap(([kind, { id }]) => (SHARED_KINDS.includes(kind) ? id.split('.', 1) : []));
  const swaps = new Map([
    ...drawn.map((id) => [id, `${id}${pair}`] as const),
    // Last, since a reader's table begins with their own id instead.
    ...idsOf(0).map((id, index) => [id, idsOf(pair)[index]] as const),
  ]);
  const ids = new RegExp([...swaps.keys()].join('|'), 'g');
  return JSON.parse(JSON.stringify(data).replace(ids, (id) => swaps.get(id) ?? id));
}
