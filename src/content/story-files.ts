import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../paths.ts';

export const storyFilesIn = (folder: string) =>
  readdirSync(folder)
    // Notepad adds .txt to a name without showing it.
    .filter((name) => !name.startsWith('.') && /\.(ya?ml|html?|twee|tw)(\.txt)?$/i.test(name))
    .sort()
    .map((name) => join(folder, name));

export const SHIPPED_STORIES = packagePath('content', 'stories');

/** The path of a shipped story under content/, and of its translation under a language's folder. */
export const storyFile = (id: string) => `stories/${id}.yaml`;

export const shippedPath = (id: string) => packagePath('content', storyFile(id));
