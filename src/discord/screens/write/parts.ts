import { z } from 'zod';
import { actionType } from '../../../engine/core/action.ts';
import { count } from '../../../engine/core/count.ts';
import { plain, shorten } from '../../../engine/core/markdown.ts';
import { type Choice, manuscriptOf, type Passage } from '../../../engine/write/manuscripts.ts';
import { Outline } from '../../../engine/write/outline.ts';
import { PLACES, pageField } from '../../kit/links.ts';
import { type Button, button, type Optional, phrase, type Scene, type Screen } from '../../kit/screen.ts';
import { STORY_COLOUR } from '../story/list.ts';

/* What the editor's screens share, and the actions by which they lead to each other. */

const draft = z.string();

export const deskView = actionType('writeDesk', { draft });
export const passageView = actionType('writePassage', { draft, passage: count });
export const choiceView = actionType('writeChoice', { draft, choice: count });
export const conditionView = actionType('writeCondition', { draft, choice: count, page: pageField });
export const mapView = actionType('writeMap', { draft });
export const downloadView = actionType('writeDownload', { draft });
/** `made` has a bit for each remembered choice. */
export const tryView = actionType('writeTry', { draft, at: count, made: count });
export const sendAction = actionType('writeSend', { draft });

export const beginForm = actionType('writeBeginForm', {});
export const nextForm = actionType('writeNextForm', { draft, choice: count });
export const titleForm = actionType('writeTitleForm', { draft });
export const reviseForm = actionType('writeReviseForm', { draft, passage: count });
export const addForm = actionType('writeAddForm', { draft, passage: count });
export const rewordForm = actionType('writeRewordForm', { draft, choice: count });

export const outlineIn = ({ player, records }: Scene, key: string) =>
  new Outline(manuscriptOf(player.id, key, records));

export const editorScreen = (blocks: Screen['blocks'], ...ways: Optional<Button>[]): Screen => ({
  colour: STORY_COLOUR,
  audience: 'owner',
  blocks: [...blocks, [...ways, PLACES]],
});

export const deskButton = (key: string) => button(phrase('write-desk'), deskView({ draft: key }), '↩️');

/** As much as a phone shows of a button. */
export const LABEL_LENGTH = 34;

export const nextButton = (key: string, { number, text }: Choice) =>
  button(shorten(text, LABEL_LENGTH), nextForm({ draft: key, choice: number }), '✏️', 'primary');

export const passageEmoji = (outline: Outline, { number }: Passage) => (outline.isEnding(number) ? '🏁' : '📄');

/** A passage's text as it was typed, in no more than `room` characters. */
export const prose = (text: string, room: number) =>
  shorten(text.split('\n').map(plain).join('\n'), room).replace(/\\…$/, '…');
