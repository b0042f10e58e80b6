import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { LRUCache } from 'lru-cache';
import { HostError } from '../host-error.ts';
import { packagePath } from '../paths.ts';
import { readText } from '../text-file.ts';

/** A whole message from the catalogue, by its id or as `id.attribute`. Numbers in it are written for its language. */
export type Translate = (id: string, values?: Record<string, string | number>) => string;

/** Reads every file of one language. `transform` changes the words but not the values, to try a pseudo-language. */
export function loadWords(locale = 'en', transform?: (text: string) => string): Translate {
  // Discord shows the marks that would isolate each value.
  const bundle = new FluentBundle(locale, { useIsolating: false, ...(transform && { transform }) });
  const folder = packagePath('content', 'words', locale);
  for (const name of readdirSync(folder).filter((each) => each.endsWith('.ftl'))) {
    const [error] = bundle.addResource(new FluentResource(readText(join(folder, name))));
    if (error) throw new HostError(`${join(folder, name)}: ${error.message}`);
  }
  const format: Translate = (id, values) => {
    const dot = id.indexOf('.');
    const pattern =
      dot < 0 ? bundle.getMessage(id)?.value : bundle.getMessage(id.slice(0, dot))?.attributes[id.slice(dot + 1)];
    if (!pattern) throw new Error(`The catalogue has no message "${id}"`);
    return bundle.formatPattern(pattern, values);
  };
  // Most lines, such as a button's label or the next step, are the same from one answer to the next.
  const recent = new LRUCache<string, string>({
    maxSize: 200_000,
    sizeCalculation: (text, key) => text.length + key.length,
  });
  return (id, values) => {
    const key = values ? id + JSON.stringify(values) : id;
    const known = recent.get(key);
    if (known !== undefined) return known;
    const text = format(id, values);
    recent.set(key, text);
    return text;
  };
}
