import { scratchFolders } from '../support/folder.ts';
import { processSuite } from './suite.ts';

const newFolder = scratchFolders();

await processSuite(() => `sqlite://${newFolder()}/saves.sqlite`, newFolder, 50);
