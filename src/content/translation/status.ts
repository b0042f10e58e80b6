import { existsSync, readdirSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import { packagePath, yamlFilesIn } from '../../paths.ts';
import { catalogueIn, ENGLISH, WORDS_FOLDER } from '../words.ts';
import { SHARED_FOLDERS } from '../world.ts';
import { fingerprint, fingerprintsIn, isCurrent, readMirror, rewritten } from './mirrors.ts';

/** One thing to translate. `place` is its file, and then where it is in that. */
export interface Piece {
  place: string;
  english: string | undefined;
  fingerprint: string;
  standing: 'done' | 'missing' | 'stale';
}

/** Each message's pattern, by its place. */
export function messagesIn(folder: string): Map<string, unknown> {
  const patterns = catalogueIn(folder).flatMap(({ name, resource }) =>
    resource.body.flatMap(({ id, value, attributes }) => [
      ...(value ? [[`${name}/${id}`, value] as const] : []),
      ...Object.entries(attributes).map(([attribute, pattern]) => [`${name}/${id}.${attribute}`, pattern] as const),
    ]),
  );
  return new Map(patterns);
}

function pieceOf(checked: Record<string, string>, place: string, english: unknown, isThere: boolean): Piece {
  const standing = !isThere ? 'missing' : isCurrent(checked[place], english) ? 'done' : 'stale';
  return {
    place,
    english: typeof english === 'string' ? english : undefined,
    fingerprint: fingerprint(english),
    standing,
  };
}

/** Each piece of one content file, and how a language's folder stands with it. */
export function piecesIn(folder: string, file: string, checked = fingerprintsIn(folder)): Piece[] {
  const pieces: Piece[] = [];
  rewritten(readMirror(packagePath('content', file)), readMirror(join(folder, file)), (piece) => {
    pieces.push(pieceOf(checked, `${file}/${piece.place}`, piece.english, piece.translated !== undefined));
    return piece.english;
  });
  return pieces;
}

const yamlIn = (folder: string) => yamlFilesIn('content', folder).map((path) => posix.join(folder, basename(path)));

/** Each piece of the whole game. A story counts once its translation is begun. */
export function piecesFor(folder: string): Piece[] {
  const [checked, translated] = [fingerprintsIn(folder), messagesIn(folder)];
  const messages = Array.from(messagesIn(join(WORDS_FOLDER, ENGLISH)), ([place, pattern]) =>
    pieceOf(checked, place, pattern, translated.has(place)),
  );
  const stories = yamlIn('stories').filter((file) => existsSync(join(folder, file)));
  const files = [...yamlIn(''), ...SHARED_FOLDERS.flatMap(yamlIn), ...stories];
  return [...messages, ...files.flatMap((file) => piecesIn(folder, file, checked))];
}

export const translationFolders = () =>
  readdirSync(WORDS_FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== ENGLISH)
    .map(({ name }) => join(WORDS_FOLDER, name));
