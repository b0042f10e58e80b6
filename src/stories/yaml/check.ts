import { contentId } from '../../engine/content-schemas.ts';
import { explore } from '../explore.ts';
import { LIMITS } from '../limits.ts';
import type { CheckedStory, WorldNames } from '../stages.ts';
import { faultsOf, ParsedYaml } from './document.ts';
import { link } from './link.ts';
import { swallowedKeys } from './misreadings.ts';
import { routeFaults } from './routes.ts';
import { storySchema } from './schema.ts';

function checkParsed(document: ParsedYaml, defaultId: string, names: WorldNames): CheckedStory {
  if (document.slips.length > 0) return { problems: document.locate(document.slips), notes: [] };
  const file = storySchema.safeParse(document.value(), { reportInput: true });
  if (!file.success) return { problems: document.locate(file.error.issues.flatMap(faultsOf)), notes: [] };

  const { story, faults, notes } = link(file.data, file.data.id ?? defaultId, names);
  if (!contentId.safeParse(story.id).success) {
    faults.push({ path: [], message: 'The file name does not make an id. Add a line such as "id: my-story".' });
  }
  const explored = explore(story);
  const routes = routeFaults(story, explored);
  return {
    story,
    states: explored.states.length,
    problems: document.locate([...faults, ...routes.faults]),
    notes: document.locate([...notes, ...routes.notes]),
  };
}

export function checkYaml(text: string, defaultId: string, names: WorldNames): CheckedStory {
  const document = new ParsedYaml(text);
  const checked = checkParsed(document, defaultId, names);
  // Keys indented into text are listed first among any problems, as their likeliest cause. Otherwise they are notes.
  const list = checked.problems.length > 0 ? 'problems' : 'notes';
  return { ...checked, [list]: [...document.locate(swallowedKeys(text)), ...checked[list]].slice(0, LIMITS.problems) };
}
