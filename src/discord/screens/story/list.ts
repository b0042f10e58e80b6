import { ENGLISH } from '../../../content/words.ts';
import type { Arguments } from '../../../engine/core/action.ts';
import { plain } from '../../../engine/core/markdown.ts';
import { NOBODY } from '../../../engine/player.ts';
import { endingsFound, foundIds, logOf } from '../../../engine/story/log.ts';
import { type Mode, modeSchema } from '../../../engine/story/progress.ts';
import { read } from '../../../engine/story/resuming.ts';
import { shelvedHere } from '../../../engine/story/shelf/finding.ts';
import { languageName } from '../../kit/languages.ts';
import { MYSTERY, OWN_STORIES, PLACES, paged, STORIES, storiesView, TALE } from '../../kit/links.ts';
import { authorsIn } from '../../kit/people.ts';
import { beside, button, DIVIDER, details, lines, type Scene, type Screen } from '../../kit/screen.ts';
import { playingNow } from '../playing-now.ts';
import { sizeText } from './size.ts';
import { blurbText } from './versions.ts';

const STORIES_A_PAGE = 6;

export const STORY_COLOUR = 0xc2185b;

/** From a private reading, the list keeps the next story private too. */
const storiesButton = (mode: Mode) =>
  mode === 'private' ? { ...STORIES, action: storiesView({ mode, page: 0 }) } : STORIES;

/** The ways out of a story, which leave its message where it is. */
export const waysOut = (mode: Mode) =>
  [storiesButton(mode), PLACES].map((each) => ({ ...beside(each), ...(mode === 'party' && { ownerId: NOBODY }) }));

/** A story that names no language is in English. */
const tongueOf = (locale = ENGLISH) => locale.replace(/-.*/, '').toLowerCase();

/** Those in the player's language come first, and then the server's own. Each has a note on how it stands for them. */
export function storiesHere(scene: Scene) {
  const { content, player, t } = scene;
  const log = logOf(player.id, scene.records);
  const underWay = new Set(log.places.flatMap(({ story, isOver }) => (isOver ? [] : story)));
  const noteOn = (id: string, found: { count: number; total: number }) =>
    t(underWay.has(id) ? 'story-under-way' : 'endings-found', found);
  const shelved = shelvedHere(scene).map((story) => {
    const count = Math.min(story.endings, foundIds(log, story.id).length);
    return { ...story, note: noteOn(story.id, { count, total: story.endings }) };
  });
  const everybodys = content.stories.all.map((story) => ({
    ...story,
    note: noteOn(story.id, endingsFound(log, story)),
  }));
  const tongue = tongueOf(scene.locale);
  const { own = [], foreign = [] } = Object.groupBy([...shelved.reverse(), ...everybodys], ({ language }) =>
    tongueOf(language) === tongue ? 'own' : 'foreign',
  );
  return [...own, ...foreign];
}

export function storyList(scene: Scene, { mode, page }: Arguments<typeof storiesView.fields>): Screen {
  const { t } = scene;
  const stories = storiesHere(scene);
  // Any in another language come last.
  const isMixed = tongueOf(stories.at(-1)?.language) !== tongueOf(scene.locale);
  const { shown, turn } = paged(stories, STORIES_A_PAGE, page, (page) => storiesView({ mode, page }));
  const authors = authorsIn(
    scene,
    shown.flatMap(({ authorId }) => authorId ?? []),
  );
  const on = mode === 'private' ? [] : playingNow(scene);
  return {
    colour: STORY_COLOUR,
    audience: mode === 'private' ? 'owner' : undefined,
    blocks: [
      ...on,
      lines(t('stories-title'), t('story-mode.means', { mode: mode ?? 'unsaid' })),
      modeSchema.options.map((each) =>
        button(t('story-mode', { mode: each }), storiesView({ mode: each, page }), each === mode ? '✅' : undefined),
      ),
      DIVIDER,
      ...shown.map((story) =>
        lines(
          story.authorId
            ? t('story-by', { story: plain(story.name), author: authors(story.authorId) })
            : `**${story.name}**`,
          story.authorId ? blurbText(story.blurb) : story.blurb,
          `-# ${details(isMixed && t('story-language', { language: languageName(tongueOf(story.language)) }), 'isSeason' in story && story.isSeason ? t('serial-listed') : sizeText(story.size, t), story.note, story.hasRoles && t('story-has-roles'))}`,
        ),
      ),
      shown.map((story) =>
        button(story.name, read({ story: story.id, mode, showsEnding: false }), undefined, 'primary'),
      ),
      mode !== 'private' && lines(t('mystery-listed'), t('tale-listed')),
      [...turn, ...(mode === 'private' ? [] : [MYSTERY, TALE]), OWN_STORIES, PLACES],
    ],
  };
}
