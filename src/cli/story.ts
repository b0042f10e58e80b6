import { loadWorld } from '../content/load.ts';
import { checkStoryFile, describeProblem } from '../content/story/check.ts';
import { toMermaid } from '../content/story/mermaid.ts';

function inspect(path: string) {
  const checked = checkStoryFile(path, loadWorld().items);
  for (const problem of checked.problems) console.error(describeProblem(path, problem));
  if (checked.problems.length > 0) process.exitCode = 1;
  return checked;
}

export function checkStory(path: string): void {
  const { story, states, problems } = inspect(path);
  if (!story || problems.length > 0) return;
  console.log(
    `"${story.name}" is sound. Passages: ${story.passages.size}, endings: ${story.endings.size}, states: ${states}.`,
  );
}

/** Maps an unfinished story too, since that is when a map helps most. */
export function mapStory(path: string): void {
  const { story } = inspect(path);
  if (story) console.log(toMermaid(story));
}
