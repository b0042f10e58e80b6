import { globSync, readFileSync } from 'node:fs';
import { packagePath } from '../../src/paths.ts';

/** The project's files that match, each with its whole path. */
export const filesOf = (...patterns) =>
  globSync(patterns, { cwd: packagePath() })
    .map((name) => packagePath(name))
    .map((path) => ({ path, text: readFileSync(path, 'utf8') }));

export const matchesIn = (files, pattern) => files.flatMap(({ text }) => [...text.matchAll(pattern)]);
