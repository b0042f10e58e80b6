import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import type { Story } from '../../engine/story/graph.ts';
import { Library } from '../../engine/story/library.ts';
import type { Content } from '../../engine/world.ts';
import { HostError } from '../../host-error.ts';
import { filesUnder } from '../../paths.ts';
import { compress, libraryStoryOf } from '../../stories/compressed.ts';
import { namesIn } from '../../stories/stages.ts';
import { link } from '../../stories/yaml/link.ts';
import { storySchema } from '../../stories/yaml/schema.ts';
import { Cache } from '../cache.ts';
import { stampOf } from '../stamp.ts';
import { shippedPath, storyFile } from '../story-files.ts';
import { readWorld, worldFiles, worldOf } from '../world.ts';
import { type Mirror, mirrorIn, readMirror } from './mirrors.ts';

/** The same story but for its words, so that places, votes and endings are shared between languages. */
function translatedStory(id: string, english: Content, mirror: Mirror): Story {
  const file = storyFile(id);
  const written = storySchema.safeParse(mirror(readMirror(shippedPath(id)), file));
  if (!written.success) throw new HostError(`${file}: ${z.prettifyError(written.error)}`);
  const { story, faults } = link(written.data, id, namesIn(english));
  if (faults[0]) throw new HostError(`${file}: ${faults[0].message}`);
  return story;
}

/** Throws if a translation breaks a limit of the content's. */
export function translatedContent(
  folder: string,
  english: Content,
  worldFolder?: string,
  cache = new Cache(),
): Content {
  const language = basename(folder);
  const titles = english.stories.all
    .filter(({ id }) => existsSync(join(folder, storyFile(id))) && existsSync(shippedPath(id)))
    .map(({ id, name }) => ({ id, name }));
  const files = [...filesUnder(folder), ...worldFiles(worldFolder), ...titles.map(({ id }) => shippedPath(id))];
  const { entries, stories } = cache.get(`language-${language}`, stampOf(files, [titles, namesIn(english)]), () => {
    const mirror = mirrorIn(folder);
    return {
      stories: titles.map(({ id, name }) =>
        compress({ ...translatedStory(id, english, mirror), language, aliases: [name] }),
      ),
      entries: readWorld(worldFolder, mirror),
    };
  });
  const translated = new Map(stories.map((compressed) => [compressed.summary.id, libraryStoryOf(compressed)]));
  const all = english.stories.all.map((story) => translated.get(story.id) ?? story);
  return { ...worldOf(entries), stories: new Library(all) };
}
