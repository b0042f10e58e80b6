import { z } from 'zod';
import { count } from '../core/count.ts';
import type { Kind, Records } from '../core/records.ts';
import { NAMES_NOBODY } from '../core/records.ts';

/** What a table has met, so that its next case can be made of the rest. */
const memorySchema = z.strictObject({
  /** The latest last. */
  crimes: z.array(z.string()),
  /** How often each suspect, place, thing and set of lines has been used. */
  uses: z.record(z.string(), count),
});
export type Memory = z.infer<typeof memorySchema>;
export const NO_MEMORY: Memory = { crimes: [], uses: {} };

const serverMemorySchema = memorySchema.extend({ id: z.string() });

export const caseMemories: Kind<z.infer<typeof serverMemorySchema>> = {
  name: 'case-memory',
  schema: serverMemorySchema,
  isDisposable: true,
  ...NAMES_NOBODY,
};

const recordSchema = z.strictObject({ played: count, won: count });

const casebookSchema = z.strictObject({
  id: z.string(),
  /** By crime. `fewest` is the fewest clues that they have solved it with, alone. */
  crimes: z.record(z.string(), recordSchema.extend({ fewest: count.nullable() })),
  asAccomplice: recordSchema,
  /** For the cases that they host outside any server. */
  memory: memorySchema,
});
export type Casebook = z.infer<typeof casebookSchema>;

export const casebooks: Kind<Casebook> = {
  name: 'casebook',
  schema: casebookSchema,
  people: ({ id }) => [id],
  // The rest of the memory would give away the clues of a case that is open.
  export: ({ crimes, asAccomplice, memory }) => ({ casebook: { crimes, asAccomplice, lately: memory.crimes } }),
  forget: () => undefined,
  ownerOf: (id) => id,
};

export const emptyCasebook = (id: string): Casebook => ({
  id,
  crimes: {},
  asAccomplice: { played: 0, won: 0 },
  memory: NO_MEMORY,
});

export const casebookOf = (id: string, records: Records) => records.get(casebooks, id) ?? emptyCasebook(id);
