import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { shippedPath, storyFile, storyFilesOrReport } from '../content/story-files.ts';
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

/** A folder stands for the files that a start would read in it. */
function filesAt(path: string): string[] {
  if (!existsSync(path) || !statSync(path).isDirectory()) return [path];
  let message = 'This folder has no story files.';
  const files = storyFilesOrReport(path, (problem) => {
    message = problem;
  });
  if (files.length === 0) printProblems(path, [{ message }]);
  return files;
}

/** Reports a file whose id is a shipped story's or an `earlier` file's, since the bot would leave that file out. */
function clashesOf(path: string, { id }: Story, earlier: Map<string, string>): Problem[] {
  const isShipped = existsSync(shippedPath(id));
  const first = isShipped ? shippedPath(id) : earlier.get(id);
  if (!first || realpathSync(first) === realpathSync(path)) return [];
  const advice = 'Rename the file, or in YAML set another, as "id: my-story".';
  return [{ message: `${isShipped ? 'A story that ships with Geffen' : first} has the id "${id}" too. ${advice}` }];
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
  const pathsById = new Map<string, string>();
  for (const path of paths.flatMap(filesAt)) {
    const checked = await checker.check({ path });
    const { story, states } = checked;
    const notes = [...checked.notes, ...(story ? translationNotes(story) : [])];
    const problems = [...(story ? clashesOf(path, story, pathsById) : []), ...checked.problems];
    if (story && !pathsById.has(story.id)) pathsById.set(story.id, path);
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
