import { describe } from 'vitest';
import { scratchFolders } from '../support/folder.ts';
import { contentionSuite } from './contention-suite.ts';
import { kindsSuite } from './kinds-suite.ts';
import { rebuildSuite } from './rebuild-suite.ts';

const newFolder = scratchFolders();
const emptyDatabase = () => `sqlite://${newFolder()}/saves.sqlite`;

describe('contention', () => contentionSuite(emptyDatabase));
describe('indexes', () => rebuildSuite(emptyDatabase));
describe('a new kind of record', () => kindsSuite(emptyDatabase, newFolder));
