import { release } from 'node:os';
import { engines, version } from '../manifest.ts';
import { ok } from './finding.ts';

/** What a bug report needs first. */
export const heading = () =>
  `Geffen ${version} on ${process.platform} ${release()} ${process.arch}, ${new Date().toISOString()}`;

/** bin/geffen.js has turned any other Node away by now, and said where to get one. */
export const checkNode = () =>
  ok('Node', `${process.version}, with SQLite ${process.versions.sqlite}. Geffen needs ${engines.node}.`);
