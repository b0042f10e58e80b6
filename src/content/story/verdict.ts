import type { Story } from '../../engine/story/graph.ts';

/** A story to check. If its text is given, no file is read, and the path only names it. */
export interface Manuscript {
  path: string;
  text?: string;
}

export interface Problem {
  /** Absent if the file as a whole is refused. */
  line?: number;
  message: string;
}

/** A story with problems is fit to be mapped, but not to be played. Notes stop nothing. */
export interface Checked {
  story?: Story;
  states?: number;
  problems: Problem[];
  notes: Problem[];
}

export const refused = (message: string): Checked => ({ problems: [{ message }], notes: [] });

export const describeProblem = (path: string, { line, message }: Problem) =>
  `${path}${line ? `:${line}` : ''}: ${message}`;
