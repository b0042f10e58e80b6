import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function setup() {
  // Where bin/launch.js keeps it. Without one, the checker's and the studio's threads compile their code at every start.
  process.env.NODE_COMPILE_CACHE ??= join(tmpdir(), 'node-compile-cache');

  // The run's bots share their checked content, and every run begins with none.
  const folder = mkdtempSync(join(tmpdir(), 'geffen-'));
  process.env.GEFFEN_TEST_CACHE = folder;
  return () => rmSync(folder, { recursive: true, maxRetries: 3 });
}
