import { join } from 'node:path';
import { ENGLISH, WORDS_FOLDER } from '../words.ts';
import { messagesIn } from './status.ts';

/** A variable or a quoted message, as Fluent parses them, or any other part of a pattern. */
interface Part {
  type?: string;
  name?: string;
  attr?: string | null;
}

const idOf = (place: string) => place.slice(place.indexOf('/') + 1);

/** The variables that a pattern uses, with those of any message in `quotable` that it quotes. */
function variablesOf(pattern: unknown, quotable = new Map<string, unknown>()): string[] {
  if (typeof pattern !== 'object' || pattern === null) return [];
  const { type, name = '', attr }: Part = pattern;
  if (type === 'var') return [name];
  const parts = type === 'mesg' ? [quotable.get(attr ? `${name}.${attr}` : name)] : Object.values(pattern);
  return parts.flatMap((part) => variablesOf(part, quotable));
}

/** Finds variables that a translation uses and its English does not. Such a message is shown in English. */
export function strayVariables(folder: string): { place: string; variable: string }[] {
  const english = new Map(Array.from(messagesIn(join(WORDS_FOLDER, ENGLISH)), ([place, each]) => [idOf(place), each]));
  return [...messagesIn(folder)].flatMap(([place, pattern]) => {
    const given = new Set(variablesOf(english.get(idOf(place)), english));
    return Array.from(new Set(variablesOf(pattern)).difference(given), (variable) => ({ place, variable }));
  });
}
