import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, messageOf } from '../host-error.ts';
import { packagePath } from '../paths.ts';

export const storyFilesIn = (folder: string) =>
  readdirSync(folder)
    // Notepad adds .txt to a name without showing it.
    .filter((name) => !name.startsWith('.') && /\.(ya?ml|html?|twee|tw)(\.txt)?$/i.test(name))
    .sort()
    .map((name) => join(folder, name));

export type Report = (problem: string) => void;

/** A folder that cannot be read is reported, and has no files. */
export function storyFilesOrReport(folder: string, report: Report): string[] {
  try {
    return storyFilesIn(folder);
  } catch (error) {
    report(
      codeOf(error) === 'ENOENT'
        ? `The stories folder ${folder} does not exist. Make it, or correct STORIES_DIR.`
        : `Could not read the stories folder: ${messageOf(error)}`,
    );
    return [];
  }
}

export const SHIPPED_STORIES = packagePath('content', 'stories');

/** The path of a shipped story under content/, and of its translation under a language's folder. */
export const storyFile = (id: string) => `stories/${id}.yaml`;

export const shippedPath = (id: string) => packagePath('content', storyFile(id));
