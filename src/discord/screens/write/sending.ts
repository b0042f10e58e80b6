import { plain } from '../../../engine/core/markdown.ts';
import { refuse } from '../../../engine/core/refusal.ts';
import { shelfOpenTo } from '../../../engine/story/shelf/submitting.ts';
import { draftChanged } from '../../../engine/write/manuscripts.ts';
import type { Outline } from '../../../engine/write/outline.ts';
import { tweeOf } from '../../../engine/write/twee.ts';
import { MAPPED } from '../../../stories/submission.ts';
import { preparing, showing } from '../../kit/handlers.ts';
import { lines, type Scene, type Screen } from '../../kit/screen.ts';
import { fitting } from '../../kit/text.ts';
import { Pending } from '../../reading/pending.ts';
import { intentFor, mapPicture } from '../story/submitting.ts';
import { deskButton, downloadView, editorScreen, mapView, outlineIn, passageEmoji, sendAction } from './parts.ts';

const LIST_ROOM = 3000;

/** The picture that `/submit` draws, with a box for each choice that leads nowhere yet, and the same in words. */
function mapScreen(outline: Outline, { t }: Scene): Screen {
  const { key, title } = outline.manuscript;
  const blanks = outline.choices
    .filter(({ to }) => to === null)
    .map(({ number, text }) => ({ number, label: t('write-map.blank', { choice: text }), isEnding: false }));
  const written = outline.passages.map(({ number, name }) => ({
    number,
    label: name,
    isEnding: outline.isEnding(number),
  }));
  const boxes = [...written, ...blanks].slice(0, MAPPED);
  const exitsOf = (passage: number) =>
    outline.choicesIn(passage).map(({ to, number }) => boxes.findIndex((box) => box.number === (to ?? number)));
  const nodes = boxes.map(({ number, ...box }) => ({ ...box, to: exitsOf(number).filter((index) => index >= 0) }));
  const rows = outline.passages.map((passage) => {
    const next = outline
      .choicesIn(passage.number)
      .map(({ to }) => (to === null ? '✏️' : plain(outline.passage(to).name)));
    return `${passageEmoji(outline, passage)} **${plain(passage.name)}**${next.length > 0 ? ` → ${next.join(' · ')}` : ''}`;
  });
  const map = { title, nodes, leftOut: written.length + blanks.length - boxes.length };
  return {
    ...editorScreen(
      [lines(`## 🧭 ${plain(title)}`, fitting(LIST_ROOM, rows), blanks.length > 0 && t('write-map.key'))],
      deskButton(key),
    ),
    picture: mapPicture(map, t),
  };
}

function finishedTwee(scene: Scene, draft: string): string {
  shelfOpenTo(scene.player.id, scene);
  const outline = outlineIn(scene, draft);
  return outline.unwritten().length > 0 ? refuse(draftChanged()) : tweeOf(outline);
}

export const sendingScreens = [
  showing(mapView, (scene, { draft }) => mapScreen(outlineIn(scene, draft), scene)),
  showing(downloadView, (scene, { draft }) => {
    const outline = outlineIn(scene, draft);
    const words = scene.t('write-download.title', { story: plain(outline.manuscript.title) });
    return editorScreen([words, { file: 'story.twee', contents: tweeOf(outline) }], deskButton(draft));
  }),
  preparing(
    sendAction,
    ({ draft }) =>
      new Pending(async ({ consult, checkWritten }) => {
        const twee = await consult((scene) => finishedTwee(scene, draft));
        return typeof twee === 'string' ? intentFor(await checkWritten(twee), deskButton(draft)) : twee;
      }),
  ),
];
