import { statSync } from 'node:fs';
import { parse } from 'node:path';
import { contentId } from '../../engine/content-schemas.ts';
import { codeOf, messageOf } from '../../host-error.ts';
import { readText } from '../../text-file.ts';
import { explore } from './explore.ts';
import { link } from './link.ts';
import { swallowedKeys } from './misreadings.ts';
import { notesOn } from './notes.ts';
import { LIMITS, storySchema } from './schema.ts';
import { faultsOf, Source } from './source.ts';
import { type Checked, type Manuscript, refused, type WorldNames } from './verdict.ts';

const TOO_LARGE = `The file is larger than ${LIMITS.bytes / 1e6} MB.`;

/** `My Café Tale.yaml` is `my-cafe-tale`. */
function idFromFileName(path: string): string {
  const words = parse(path)
    .name.normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[\p{L}\p{N}]+/gu);
  return words?.join('-') ?? '';
}

function textOf({ path, text }: Manuscript): string {
  if (text !== undefined) {
    if (Buffer.byteLength(text) > LIMITS.bytes) throw new Error(TOO_LARGE);
    return text;
  }
  const stats = statSync(path);
  if (stats.isDirectory()) throw new Error('This is a folder. Name the story files in it.');
  if (stats.size > LIMITS.bytes) throw new Error(TOO_LARGE);
  return readText(path);
}

function checkSource(source: Source, defaultId: string, names: WorldNames): Checked {
  if (source.slips.length > 0) return { problems: source.locate(source.slips), notes: [] };
  const file = storySchema.safeParse(source.value(), { reportInput: true });
  if (!file.success) return { problems: source.locate(file.error.issues.flatMap(faultsOf)), notes: [] };

  const { story, faults } = link(file.data, file.data.id ?? defaultId, names);
  if (!contentId.safeParse(story.id).success) {
    faults.push({ path: [], message: 'The file name does not make an id. Add a line such as "id: my-story".' });
  }
  const explored = explore(story);
  const problems = source.locate([...faults, ...explored.faults]);
  return { story, states: explored.states, problems, notes: source.locate(notesOn(story)) };
}

/**
 * Blocks its thread, so anybody's story but our own goes through a `StoryChecker`. Never throws: a file that cannot
 * even be read is one more problem.
 */
export function checkStory(manuscript: Manuscript, names: WorldNames): Checked {
  try {
    const text = textOf(manuscript);
    const source = new Source(text);
    const checked = checkSource(source, idFromFileName(manuscript.path), names);
    // A swallowed key is the likeliest cause of any problem. Where there is none, it may be meant as text.
    const list = checked.problems.length > 0 ? 'problems' : 'notes';
    return { ...checked, [list]: [...source.locate(swallowedKeys(text)), ...checked[list]].slice(0, LIMITS.problems) };
  } catch (error) {
    return refused(codeOf(error) === 'ENOENT' ? 'There is no such file.' : messageOf(error));
  }
}
