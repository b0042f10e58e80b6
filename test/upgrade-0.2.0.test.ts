import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'vitest';
import { scratchFolders } from './support/folder.ts';
import { fixture, upgradeSuite } from './upgrade-0.2.0-suite.ts';
import { restored } from './upgrade-suite.ts';

const newFolder = scratchFolders();
const newFile = () => join(newFolder(), 'saves.sqlite');

describe('the database of 0.2.0', () =>
  upgradeSuite(() => {
    const file = newFile();
    copyFileSync(fixture('saves.sqlite'), file);
    return `sqlite://${file}`;
  }));

describe('a backup of 0.2.0', () =>
  upgradeSuite(() => restored(`sqlite://${newFile()}`, newFolder(), fixture('backup.gz'))));
