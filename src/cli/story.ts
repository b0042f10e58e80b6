import { existsSync, realpathSync } from 'node:fs';
import { basename, join } from 'node:path';
import { shippedPath, storyFile } from '../content/story-files.ts';
import { piecesIn, translationFolders } from '../content/translation/status.ts';
import { readNames } from '../content/world.ts';
import type { Story } from '../engine/story/graph.ts';
import { StoryChecker } from '../stories/checker.ts';
import { toMermaid } from '../stories/mermaid.ts';
import { describeProblem, type Problem } from '../stories/stages.ts';

function printProblems(path: string, problems: Problem[]): void {
  for (const problem of problems) console.error(describeProblem(path, problem));
  if (problems.length > 0) process.exitCode = 1;
}

/** Reports a file whose id is a shipped story's, since the bot would leave that file out. */
function clashesOf(path: string, { id }: Story): Problem[] {
  if (!existsSync(shippedPath(id)) || realpathSync(shippedPath(id)) === realpathSync(path)) return [];
  const advice = 'Rename the file, or in YAML set another, as "id: my-story".';
  return [{ message: `A story that ships with Geffen has the id "${id}". ${advice}` }];
}

/** Notes each translation of a shipped story that has fallen behind its English. */
const translationNotes = ({ id }: Story): Problem[] =>
  translationFolders()
    .filter((folder) => existsSync(join(folder, storyFile(id))))
    .flatMap((folder) => {
      const behind = piecesIn(folder, storyFile(id)).filter(({ standing }) => standing !== 'done');
      const message = `Its translation has fallen behind (pieces: ${behind.length}). Run "npx geffen words ${basename(folder)}".`;
      return behind.length > 0 ? { message } : [];
    });

export async function checkStories(paths: string[]): Promise<void> {
  const checker = new StoryChecker(readNames());
  for (const path of paths) {
    const checked = await checker.check({ path });
    const { story, states } = checked;
    const notes = [...checked.notes, ...(story ? translationNotes(story) : [])];
    const problems = [...(story ? clashesOf(path, story) : []), ...checked.problems];
    printProblems(path, problems);
    for (const note of notes) console.error(describeProblem(path, { ...note, message: `Note: ${note.message}` }));
    if (!story || problems.length > 0) continue;
    const verdict = notes.length > 0 ? 'can be played, but see the notes' : 'is sound';
    console.log(
      `"${story.name}" ${verdict}. Passages: ${story.passages.size}, endings: ${story.endings.size}, states: ${states}.`,
    );
  }
}

/** Maps an unfinished story too, since that is when a map helps most. */
export async function mapStory(path: string): Promise<void> {
  const { story, problems } = await new StoryChecker(readNames()).check({ path });
  printProblems(path, problems);
  if (story) console.log(toMermaid(story));
}
