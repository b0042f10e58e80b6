import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { Catalog, type Content } from '../engine/world.ts';
import { HostError, messageOf } from '../host-error.ts';
import { packagePath } from '../paths.ts';
import { readText } from '../text-file.ts';
import { crossCheck } from './cross-check.ts';
import { ID_RULE, id, itemSchema, placeSchema } from './schemas.ts';

/** Reads a file that maps ids to entries. */
function readEntries<Entry extends object>(path: string, schema: z.ZodType<Entry>): (Entry & { id: string })[] {
  try {
    const entries = z
      .record(id, schema, { error: ({ code }) => (code === 'invalid_key' ? ID_RULE : undefined) })
      .parse(parse(readText(path)));
    return Object.entries(entries).map(([key, entry]) => ({ ...entry, id: key }));
  } catch (error) {
    throw new HostError(`${path}: ${error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error)}`);
  }
}

export function loadContent(folder = packagePath('content')): Content {
  const items = readEntries(join(folder, 'items.yaml'), itemSchema);
  const content = {
    places: new Catalog(readEntries(join(folder, 'places.yaml'), placeSchema)),
    items: new Catalog(items),
    fish: new Catalog(items.filter((item) => item.kind === 'fish')),
    goods: new Catalog(items.filter((item) => item.kind === 'good')),
    potions: new Catalog(items.filter((item) => item.kind === 'potion')),
  };
  const problems = [...crossCheck(content)];
  if (problems.length > 0) throw new HostError(`${folder}: ${problems.join('; ')}`);
  return content;
}
