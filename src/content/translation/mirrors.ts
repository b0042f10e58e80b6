import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../../text-file.ts';
import { readYaml } from '../yaml-file.ts';

/* A content file is translated by a mirror of it, which has the same ids and nothing but words. */

const WORD_KEYS =
  /^(name|short|blurb|quips|hint|label|wins|losses|asks|text|title|won|lost|omens|alt|credit|clue|motive|summary)$/;
/** The maps whose keys are ids, and whose plain values are all words to translate. */
const WORD_MAPS = /^(endings|recap|says|tells|motives)$/;

export const FINGERPRINTS = 'translated-from.json';

export const fingerprint = (english: unknown) => hash('sha1', JSON.stringify(english)).slice(0, 6);

/** Whether a translation still matches its English. One with no fingerprint is taken to. */
export const isCurrent = (was: string | undefined, english: unknown) =>
  was === undefined || was === fingerprint(english);

/** What the English was, for each piece of a translation, when that was last checked against it. */
export function fingerprintsIn(folder: string): Record<string, string> {
  const path = join(folder, FINGERPRINTS);
  return existsSync(path) ? JSON.parse(readText(path)) : {};
}

export const readMirror = (path: string): unknown =>
  existsSync(path) ? readYaml(path, { schema: 'failsafe' }) : undefined;

const isMap = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** One piece of words in a file. `place` names it, as `tuna/quips/0`. */
type Rewrite = (piece: { place: string; english: string; translated: string | undefined }) => string;

/** The English data with each piece of its words rewritten. A translated name still answers to the English one. */
export function rewritten(
  english: unknown,
  mirror: unknown,
  rewrite: Rewrite,
  path: string[] = [],
  isWords = false,
): unknown {
  if (typeof english === 'string' && isWords) {
    return rewrite({
      place: path.join('/'),
      english,
      translated: (typeof mirror === 'string' && mirror.trim() && mirror) || undefined,
    });
  }
  if (!isMap(english)) return english;
  const twin = isMap(mirror) ? mirror : {};
  const child = (key: string, value: unknown, areWords: boolean) =>
    rewritten(value, twin[key], rewrite, [...path, key], areWords);
  if (Array.isArray(english)) return english.map((value, index) => child(String(index), value, isWords));
  const holdsWords = WORD_MAPS.test(path.at(-1) ?? '');
  const entry = Object.fromEntries(
    Object.entries(english).map(([key, value]) => [key, child(key, value, holdsWords || WORD_KEYS.test(key))]),
  );
  return 'emoji' in entry
    ? { ...entry, aliases: [twin.aliases ?? [], english.name, english.aliases ?? []].flat() }
    : entry;
}

/** Translates a file's data. A piece whose English has changed stays English, since it may now be another choice's. */
export type Mirror = (english: unknown, file: string) => unknown;

export function mirrorIn(folder: string): Mirror {
  const checked = fingerprintsIn(folder);
  return (data, file) =>
    rewritten(data, readMirror(join(folder, file)), ({ place, english, translated }) =>
      translated !== undefined && isCurrent(checked[`${file}/${place}`], english) ? translated : english,
    );
}
