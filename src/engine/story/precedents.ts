import { z } from 'zod';
import { count } from '../core/count.ts';
import { addTo } from '../core/goods.ts';
import { type Kind, NAMES_NOBODY, type Records, saving, type Update } from '../core/records.ts';
import { sum } from '../core/sum.ts';
import { fold } from './graph.ts';
import type { Move, Table } from './table.ts';

/** How often a server's finished readings of one story took each choice. It names nobody. */
const precedentSchema = z.strictObject({ id: z.string(), taken: z.record(z.string(), z.record(z.string(), count)) });

export const precedents: Kind<z.infer<typeof precedentSchema>> = {
  name: 'precedents',
  schema: precedentSchema,
  isDisposable: true,
  ...NAMES_NOBODY,
};

export const precedentsId = (serverId: string, story: string) => `${serverId}.${story}`;

/** Each edit of a passage makes a new fork. Past this many, those that were first come to longest ago are dropped. */
const FORKS_KEPT = 4000;

const forkOf = ({ passage, edition }: Move) => `${fold(passage)}.${edition}`;

/** Notes beside each decision how earlier readings chose, and then adds this one to them. */
export function compareAndRecord(table: Table, serverId: string, records: Records): { moves: Move[]; record: Update } {
  const id = precedentsId(serverId, table.story);
  const earlier = records.get(precedents, id)?.taken ?? {};
  const taken = { ...earlier };
  const moves = table.moves.map((move) => {
    if (move.offered < 2) return move;
    const counts = earlier[forkOf(move)] ?? {};
    // A reading that loops back to a fork counts once there, for its last choice.
    taken[forkOf(move)] = addTo(counts, { [move.choice]: 1 });
    return { ...move, others: { came: sum(Object.values(counts)), agreed: counts[move.choice] ?? 0 } };
  });
  return {
    moves,
    record: saving(precedents, { id, taken: Object.fromEntries(Object.entries(taken).slice(-FORKS_KEPT)) }),
  };
}
