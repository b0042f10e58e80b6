import { z } from 'zod';
import type { Identified, Kind } from '../../core/records.ts';

const sourceSchema = z.strictObject({
  id: z.string(),
  authorId: z.string(),
  extension: z.enum(['yaml', 'twee', 'html']),
  text: z.string(),
});

export type SourceFile = Pick<z.infer<typeof sourceSchema>, 'extension' | 'text'>;

/**
 * The file that an author sent, kept for them to download and for a later compiler to read. It can be large, so it is a
 * record of its own, which playing and listing never ask for.
 */
export const storySources: Kind<z.infer<typeof sourceSchema>> = {
  name: 'story-source',
  schema: sourceSchema,
  neverChanges: true,
  people: ({ authorId }) => [authorId],
  export: ({ id, extension, text }) => ({ submittedSources: [{ id, extension, text }] }),
  forget: () => undefined,
};

export const sourceId = (entry: Identified, sourceDigest: string) => `${entry.id}.${sourceDigest}`;
