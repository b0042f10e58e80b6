import { readFileSync } from 'node:fs';
import { release } from 'node:os';
import { packagePath } from '../../paths.ts';
import { ok } from './finding.ts';

const { version, engines } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));

/** What a bug report needs first. */
export const heading = () =>
  `Geffen ${version} on ${process.platform} ${release()} ${process.arch}, ${new Date().toISOString()}`;

/** bin/geffen.js has turned any other Node away by now, and said where to get one. */
export const checkNode = () =>
  ok('Node', `${process.version}, with SQLite ${process.versions.sqlite}. Geffen needs ${engines.node}.`);
