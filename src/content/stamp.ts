import { hash, randomUUID } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { findPackageJSON } from 'node:module';
import { dirname } from 'node:path';
import { codeOf } from '../host-error.ts';
import { filesUnder, packagePath } from '../paths.ts';

/**
 * A text that changes whenever the file does. It is not read: every write moves its ctime, which cannot be set back.
 */
function stateOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    // On a disk that keeps whole seconds, two edits could share a ctime, so there the file is hashed.
    return ctimeMs % 1000 === 0 ? hash('sha256', readFileSync(path)) : [ino, size, mtimeMs, ctimeMs].join();
  } catch (error) {
    return String(codeOf(error));
  }
}

const digestOf = (files: string[], given: unknown) =>
  hash('sha256', JSON.stringify([files, files.map(stateOf), given]), 'base64url');

/** Finds a library's package.json. A missing library is no error here, since only some commands may need it. */
function manifestOf(library: string): string[] {
  try {
    return [findPackageJSON(library, import.meta.url) ?? []].flat();
  } catch {
    return [];
  }
}

/** A stamp of Node, the libraries and our own code, so that an upgrade to any of them empties the cache. */
function programStamp(): string {
  const { dependencies } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  const files = [...Object.keys(dependencies).flatMap(manifestOf), ...filesUnder(dirname(import.meta.dirname))];
  const stamp = digestOf(files, process.versions);
  // Code that has changed since this process began may not be the code that it runs, so it shares no results.
  const hasChanged = (file: string) =>
    (statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? 0) > performance.timeOrigin;
  return files.some(hasChanged) ? randomUUID() : stamp;
}

const PROGRAM = programStamp();

/** Changes whenever one of the files, anything in `given`, or the program does. Take it before reading the files. */
export const stampOf = (files: string[], given?: unknown) => digestOf(files, [PROGRAM, given]);
