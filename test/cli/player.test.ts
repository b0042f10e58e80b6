import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { atTheLake } from '../faults/suite.ts';
import { scratchFolders } from '../support/folder.ts';
import { geffen } from '../support/process.ts';
import { playerSuite } from './player-suite.ts';

const newFolder = scratchFolders();

describe('beside a bot', () => playerSuite(() => `sqlite://${newFolder()}/saves.sqlite`, newFolder));

test('a missing file is an error, and is not made', async () => {
  const folder = newFolder();
  const command = geffen(['player', 'ban', '1'], folder);
  expect([await command.exited, command.stderr]).toEqual([1, expect.stringContaining('There are no saves')]);
  expect(readdirSync(folder)).toEqual([]);
});

test('delete leaves nothing in the files', async () => {
  const [folder, id] = [newFolder(), '700000000000000777'];
  const DATABASE_URL = `sqlite://${folder}/saves.sqlite`;
  const onDisk = () => readdirSync(folder).some((name) => readFileSync(join(folder, name)).includes(id));
  await atTheLake(DATABASE_URL, [{ id }], { coins: 5, servers: [{ id: '9', name: 'Ada' }] });
  expect(onDisk()).toBe(true);
  expect(await geffen(['player', 'delete', id], folder, { DATABASE_URL }).exited).toBe(0);
  expect(onDisk()).toBe(false);
});
