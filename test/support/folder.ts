import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** Call at the top of a test file. Returns a maker of empty folders, all removed when the file is done. */
export function scratchFolders() {
  const root = mkdtempSync(join(tmpdir(), 'geffen-'));
  afterAll(() => rmSync(root, { recursive: true }));
  return () => mkdtempSync(join(root, 'test-'));
}
