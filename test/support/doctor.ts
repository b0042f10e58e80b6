import { expect } from 'vitest';
import { doctor } from '../../src/cli/doctor/doctor.ts';
import { entriesOf } from '../faults/suite.ts';

/** `geffen doctor`, in this process. Unless `env` says otherwise, Discord is a closed port on this machine. */
export async function examine(folder, env, { channel, patienceMs = 20_000 } = {}) {
  const environment = {
    DISCORD_API_URL: 'http://127.0.0.1:1/api',
    DATABASE_URL: `sqlite://${folder}/data/saves.sqlite`,
    PICTURES: 'off',
    ...env,
  };
  const lines = [];
  const isWell = await doctor({ envFile: `${folder}/.env`, environment, channel, patienceMs }, (line) =>
    lines.push(line),
  );
  const marked = (mark) =>
    lines.filter((line) => line.startsWith(`${mark} `)).map((line) => line.replace(/^\w+ +/, ''));
  return {
    isWell,
    text: lines.join('\n'),
    fixes: marked('FIX'),
    notes: marked('note'),
    /** The topics that are well. */
    sound: marked('ok').map((line) => line.slice(0, 13).trim()),
  };
}

/** A first start builds its indexes in the background, and marks each with no version until it is done. */
export const indexesBuilt = (url) =>
  expect.poll(async () => (await entriesOf(url))['meta:indexes'] ?? '""').not.toContain('""');
