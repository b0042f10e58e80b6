import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { LRUCache } from 'lru-cache';
import { HostError } from '../host-error.ts';
import { packagePath } from '../paths.ts';
import { readText } from '../text-file.ts';

/** A whole message from the catalogue, by its id or as `id.attribute`. Numbers in it are written for its `locale`. */
export type Translate = ((id: string, values?: Record<string, string | number>) => string) & {
  locale?: string;
  english?: Translate | undefined;
};

export const ENGLISH = 'en';
export const WORDS_FOLDER = packagePath('content', 'words');

export function catalogueIn(folder: string): { name: string; resource: FluentResource }[] {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.ftl')) : [];
  return names.map((name) => ({ name, resource: new FluentResource(readText(join(folder, name))) }));
}

interface Options {
  /** The locale that numbers are written for. Several locales can share one language's words. */
  locale?: string;
  /** The fallback, for any message that this language lacks or gets wrong. */
  fallback?: Translate;
  /** Changes the words but not the values, to try a pseudo-language. */
  transform?: (text: string) => string;
}

/** Reads every catalogue file in one language's folder. */
export function loadWords(
  folder = join(WORDS_FOLDER, ENGLISH),
  { locale = ENGLISH, fallback, transform }: Options = {},
): Translate {
  // Fluent's isolation marks around each value are left out, because Discord shows them.
  const bundle = new FluentBundle(locale, { useIsolating: false, ...(transform && { transform }) });
  for (const { name, resource } of catalogueIn(folder)) {
    const [error] = bundle.addResource(resource);
    if (error) throw new HostError(`${join(folder, name)}: ${error.message}`);
  }
  const format: Translate = (id, values) => {
    const dot = id.indexOf('.');
    const pattern =
      dot < 0 ? bundle.getMessage(id)?.value : bundle.getMessage(id.slice(0, dot))?.attributes[id.slice(dot + 1)];
    const errors: Error[] = pattern ? [] : [new Error(`The catalogue has no message "${id}"`)];
    const text = pattern ? bundle.formatPattern(pattern, values, errors) : '';
    // Discord refuses a blank label or description, and with it the whole message or list of commands.
    if (fallback && (errors.length > 0 || !text.trim())) return fallback(id, values);
    if (errors[0]) throw errors[0];
    return text;
  };
  // Most lines, such as a button's label or the next step, are the same from one answer to the next.
  const recent = new LRUCache<string, string>({
    maxSize: 200_000,
    sizeCalculation: (text, key) => text.length + key.length,
  });
  const translate: Translate = (id, values) => {
    const key = values ? id + JSON.stringify(values) : id;
    const known = recent.get(key);
    if (known !== undefined) return known;
    const text = format(id, values);
    recent.set(key, text);
    return text;
  };
  return Object.assign(translate, { locale, english: fallback });
}
