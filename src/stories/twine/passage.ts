import type { Step } from '../../engine/story/script/steps.ts';
import type { ParsedPassage } from './parse.ts';

/** The job of a special passage, which runs without being linked to. `unused` ones belong to the format's own screen. */
export type Duty = 'startup' | 'setup' | 'ready' | 'header' | 'footer' | 'done' | 'caption' | 'unused';

/** A passage's own steps, before the story's start-up, headers and footers are put around them. */
export interface CompiledPassage extends ParsedPassage {
  id: string;
  duty: Duty | undefined;
  steps: Step[];
  /** Why it cannot be played, if it cannot. */
  refusal?: string;
  isFootnote?: boolean;
}
