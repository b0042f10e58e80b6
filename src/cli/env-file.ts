import { existsSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { distance } from 'fastest-levenshtein';
import { HostError, messageOf } from '../host-error.ts';
import { readText } from '../text-file.ts';

export type Environment = Record<string, string | undefined>;

function linesOf(path: string): string[] {
  try {
    return existsSync(path) ? readText(path).split(/\r\n?|\n/) : [];
  } catch (error) {
    throw new HostError(`Could not read ${path}: ${messageOf(error)}`);
  }
}

/** The file may hold other programs' settings too, so it speaks only of the `known` names, and never of a value. */
export function readEnvFile(path: string, known: string[], warn: (warning: string) => void): Environment {
  // After a blank value that ends in a space, parseEnv would take the next line for the value.
  const text = linesOf(path)
    .map((line) => line.trimEnd())
    .join('\n');
  const file = parseEnv(text);
  const values = new Map(Object.entries(file).map(([name, value = '']) => [name.toUpperCase(), value]));

  for (const [name, value] of values) {
    const lost = known.find((each) => new RegExp(`(^|\\s)${each} *=`, 'i').test(value));
    if (lost && known.includes(name))
      throw new HostError(`In ${path}, ${name} runs on into ${lost}. Close any quote, and give each its own line.`);
    const meant = known.find((each) => distance(name, each) <= 2 || each.startsWith(`${name}_`));
    if (meant && !known.includes(name)) warn(`${path} has ${name}, which is ignored. Did you mean ${meant}?`);
  }
  for (const name of known.filter((each) => !values.has(each))) {
    if (new RegExp(`^[^#=\\n]*\\b${name}\\b`, 'im').test(text))
      warn(`${path} has ${name}, which is ignored. Write it as ${name}=value, and close any quote above it.`);
  }
  return file;
}

/** For when no token is set: a sentence for each file here in which the host may think that they have put it. */
export const tokenSlips = (path: string): string[] => [
  ...(existsSync(path) ? ["This folder's .env has no DISCORD_TOKEN line with a token on it."] : []),
  // Notepad adds .txt to a name without showing it.
  ...(existsSync(`${path}.txt`) ? ['This folder has .env.txt, which is not read: its name must be .env alone.'] : []),
];
