import { hash } from 'node:crypto';
import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { extname, parse } from 'node:path';
import { ID_PATTERN } from '../engine/core/catalog.ts';
import type { SourceFile } from '../engine/story/shelf/sources.ts';
import { codeOf, messageOf } from '../host-error.ts';
import { readText } from '../text-file.ts';
import { LIMITS } from './limits.ts';
import { type CheckedStory, refused, type StorySource, type WorldNames } from './stages.ts';

const TOO_LARGE = `The file is larger than ${LIMITS.bytes / 1e6} MB.`;

/** `My Café Story` is `my-cafe-story`. */
function idFrom(name: string): string {
  const words = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[\p{L}\p{N}]+/gu);
  return words?.join('-') ?? '';
}

/** Makes an id for a Twine story, which cannot declare one: from the file's name, the title, or else a hash. */
function twineId(fileName: string, title: string): string {
  const ids = [fileName.replace(/\.(html?|twee|tw)$/i, ''), title].map((name) => idFrom(name).slice(0, 30));
  return ids.find((id) => ID_PATTERN.test(id)) ?? `story-${hash('sha1', fileName + title).slice(0, 8)}`;
}

const PLAIN_NOTE =
  'This has [[links]], but no passages. Put a line such as ":: Start" above the first, and ":: The cellar" above the one that [[The cellar]] leads to.';

const hasLinksOnly = (text: string) =>
  /\[\[[^[\]\n]{1,1000}\]\]/.test(text) && !/^[ \t]{0,9}passages:|"passages" ?:|<tw-storydata/im.test(text);

/** Tells Twine from YAML, mainly by content, since a file's ending is often wrong. Twee may open with a remark. */
const isTwine = (text: string, path: string) =>
  /^\s*(<|::)/.test(text) ||
  /^:: ?Story(Data|Title)\b/m.test(text) ||
  (/^::/m.test(text) && hasLinksOnly(text)) ||
  (/\.(html?|twee|tw)$/i.test(path) && !/^passages:/m.test(text));

/** Loads a format's compiler on first use, to keep start-up light. It is .ts in a checkout and .js once built. */
const reader = (format: string) => createRequire(import.meta.url)(`./${format}/check${extname(import.meta.url)}`);
const twine = (): typeof import('./twine/check.ts') => reader('twine');
const yaml = (): typeof import('./yaml/check.ts') => reader('yaml');

function textOf({ path, text }: StorySource): string {
  if (text !== undefined) {
    if (Buffer.byteLength(text) > LIMITS.bytes) throw new Error(TOO_LARGE);
    return text;
  }
  const stats = statSync(path);
  if (stats.isDirectory()) throw new Error('This is a folder. Name the story files in it.');
  if (stats.size > LIMITS.bytes) throw new Error(TOO_LARGE);
  return readText(path);
}

/** What a shelf keeps of a file that has passed its check. */
export function sourceFileOf(source: StorySource): SourceFile {
  const text = textOf(source);
  return isTwine(text, source.path) ? twine().twineSourceFile(text) : { extension: 'yaml', text };
}

/**
 * Parses, compiles and checks a story. It blocks its thread, so any story but a shipped one goes through a
 * `StoryChecker`. It never throws: a file that cannot even be read is one more problem.
 */
export function checkStory(source: StorySource, names: WorldNames): CheckedStory {
  try {
    const [text, { name }] = [textOf(source), parse(source.path)];
    if (hasLinksOnly(text) && !/^\ufeff?::/m.test(text)) return { ...refused(PLAIN_NOTE), isPlainNote: true };
    if (isTwine(text, source.path)) return twine().checkTwine(text, (title) => twineId(name, title));
    return yaml().checkYaml(text.replace(/\r\n?/g, '\n'), idFrom(name), names);
  } catch (error) {
    const code = codeOf(error);
    return {
      ...refused(code === 'ENOENT' ? 'There is no such file.' : messageOf(error)),
      isInconclusive: Boolean(code),
    };
  }
}
