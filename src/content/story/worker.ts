import { flushCompileCache } from 'node:module';
import { checkStory } from './check.ts';
import type { Manuscript, WorldNames } from './verdict.ts';

// The thread may be ended without warning.
flushCompileCache();
// The parser makes an Error of every mistake, and in a flood of them the stack traces cost more than the parsing.
Error.stackTraceLimit = 0;

export default ({ manuscript, names }: { manuscript: Manuscript; names: WorldNames }) => checkStory(manuscript, names);
