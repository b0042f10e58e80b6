import { readFileSync } from 'node:fs';
import { packagePath } from '../paths.ts';

export const { version, engines }: { version: string; engines: { node: string } } = JSON.parse(
  readFileSync(packagePath('package.json'), 'utf8'),
);
