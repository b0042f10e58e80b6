import { NOBODY } from '../../../engine/player.ts';
import type { Ending, Story } from '../../../engine/story/graph.ts';
import { isDraft } from '../../../engine/story/shelf/ids.ts';
import { writeOn } from '../../../engine/tale/shelving.ts';
import { taleTrees } from '../../../engine/tale/trees.ts';
import type { Scene, Screen } from '../../kit/screen.ts';
import { beside, button } from '../../kit/screen.ts';

/** Under an ending of a tale that is only where its table stopped: an invitation to write on. */
export function roadBlocks(
  { id, authorId }: Story,
  ending: Ending | undefined,
  { records, t }: Scene,
): Screen['blocks'] {
  const line = Number(ending?.id);
  const tree = authorId === NOBODY && !isDraft(id) && records.peek(taleTrees, id);
  // The tree can also hold lines that are waiting or were declined, so only a title shows that this is a true ending.
  if (!ending || !tree || tree.lines.some(({ after, isTitle }) => isTitle && after === line)) return [];
  return [t('tale-road'), [beside(button(t('tale-road.write-on'), writeOn({ story: id, line }), '🪶', 'success'))]];
}
