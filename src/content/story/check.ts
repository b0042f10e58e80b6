import { statSync } from 'node:fs';
import { parse } from 'node:path';
import type { Story } from '../../engine/story/graph.ts';
import type { Catalog, Item } from '../../engine/world.ts';
import { messageOf } from '../../host-error.ts';
import { readText } from '../../text-file.ts';
import { id as idSchema } from '../schemas.ts';
import { explore } from './explore.ts';
import { link } from './link.ts';
import { LIMITS, storySchema } from './schema.ts';
import { faultsOf, type Problem, Source } from './source.ts';

/** A story with problems is fit to be mapped, but not to be played. */
export interface Checked {
  story?: Story;
  states?: number;
  problems: Problem[];
}

/** `My Café Tale.yaml` is `my-cafe-tale`. */
function idFromFileName(path: string): string {
  const words = parse(path)
    .name.normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[\p{L}\p{N}]+/gu);
  return words?.join('-') ?? '';
}

function check(path: string, items: Catalog<Item>): Checked {
  const stats = statSync(path);
  if (stats.isDirectory()) throw new Error('This is a folder. Name the story files in it.');
  if (stats.size > LIMITS.bytes) throw new Error(`The file is larger than ${LIMITS.bytes / 1e6} MB.`);
  const source = new Source(readText(path));
  const problems = source.syntaxProblems();
  if (problems.length > 0) return { problems };

  const file = storySchema.safeParse(source.value(), { reportInput: true });
  if (!file.success) return { problems: source.locate(file.error.issues.flatMap(faultsOf)) };

  const { story, faults } = link(file.data, file.data.id ?? idFromFileName(path), items);
  if (!idSchema.safeParse(story.id).success) {
    faults.push({ path: [], message: 'The file name does not make an id. Add a line such as "id: my-story".' });
  }
  const explored = explore(story);
  return {
    story,
    states: explored.states,
    problems: source.locate([...faults, ...explored.faults]),
  };
}

/** Never throws: a file that cannot even be read is one more problem. */
export function checkStoryFile(path: string, items: Catalog<Item>): Checked {
  try {
    const checked = check(path, items);
    return { ...checked, problems: checked.problems.toSorted((a, b) => a.line - b.line) };
  } catch (error) {
    return { problems: [{ line: 1, message: messageOf(error) }] };
  }
}

export const describeProblem = (path: string, { line, message }: Problem) => `${path}:${line}: ${message}`;
