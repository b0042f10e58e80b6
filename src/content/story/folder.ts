import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Story } from '../../engine/story/graph.ts';
import type { Catalog, Item } from '../../engine/world.ts';
import { messageOf } from '../../host-error.ts';
import { checkStoryFile, describeProblem } from './check.ts';

/** Loads every sound story in these folders. Each of the others is reported in one line, and left out. */
export function loadStories(folders: string[], items: Catalog<Item>, report: (problem: string) => void): Story[] {
  const stories = new Map<string, Story>();
  const filesIn = (folder: string) => {
    try {
      return readdirSync(folder)
        .filter((name) => !name.startsWith('.'))
        .sort()
        .map((name) => join(folder, name));
    } catch (error) {
      report(`Could not read the stories folder: ${messageOf(error)}`);
      return [];
    }
  };
  // Notepad adds .txt to a name without showing it.
  for (const path of folders.flatMap(filesIn).filter((path) => /\.ya?ml(\.txt)?$/i.test(path))) {
    const { story, problems } = checkStoryFile(path, items);
    if (problems[0]) {
      report(`Left out ${describeProblem(path, problems[0])} Run "npx geffen story check" on it to see every problem.`);
    } else if (story && stories.has(story.id)) report(`Left out ${path}: another story has the id "${story.id}".`);
    else if (story) stories.set(story.id, story);
  }
  return [...stories.values()];
}
