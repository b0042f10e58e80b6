import { scratchFolders } from '../support/folder.ts';
import { appointmentsSuite } from './appointments-suite.ts';

const newFolder = scratchFolders();

appointmentsSuite(() => `sqlite://${newFolder()}/saves.sqlite`, newFolder);
