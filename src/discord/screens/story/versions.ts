import type { Translate } from '../../../content/words.ts';
import { inert, shorten } from '../../../engine/core/markdown.ts';
import { read } from '../../../engine/story/resuming.ts';
import { draftId } from '../../../engine/story/shelf/ids.ts';
import { publish } from '../../../engine/story/shelf/reviewing.ts';
import type { Entry, Version } from '../../../engine/story/shelf/shelves.ts';
import { beside, button, details, lines } from '../../kit/screen.ts';
import { countdown } from '../../kit/text.ts';
import { sizeText } from './size.ts';

/* What an author's screens and a manager's both show of a story that was sent in. */

const BLURB_LENGTH = 250;

/** A blurb made inert and then cut, since escaping can double its length and a page of the list has several. */
export const blurbText = (blurb: string) => shorten(inert(blurb), BLURB_LENGTH);

export const versionText = ({ blurb, passages, endings, size, sentAt }: Version, t: Translate) =>
  lines(
    blurbText(blurb),
    details(t('version-facts', { passages, endings, when: countdown(sentAt) }), sizeText(size, t)),
  );

export const playDraftButton = ({ id }: Entry, t: Translate) =>
  beside(button(t('draft-play'), read({ story: draftId(id), mode: 'private', showsEnding: false }), '▶️', 'primary'));

export const publishButton = ({ id }: Entry, { digest }: Version, t: Translate) =>
  button(t('draft-publish'), publish({ story: id, digest }), '📚', 'success');
