import type { Arguments } from '../../../engine/core/action.ts';
import { plain, shorten } from '../../../engine/core/markdown.ts';
import { type Choice, FIRST } from '../../../engine/write/manuscripts.ts';
import { showing } from '../../kit/handlers.ts';
import { button, DIVIDER, lines, roomLeft, type Scene, type Screen } from '../../kit/screen.ts';
import { deskButton, editorScreen, LABEL_LENGTH, nextForm, outlineIn, passageView, prose, tryView } from './parts.ts';

/**
 * Walks through a draft as it stands. It stores nothing and waits for no checker, so it works on half a story. `at` is a
 * passage, or else a choice that leads nowhere yet.
 */
function trial(scene: Scene, { draft, at, made }: Arguments<typeof tryView.fields>): Screen {
  const { t } = scene;
  const outline = outlineIn(scene, draft);
  const head = t('write-trying', { story: plain(outline.manuscript.title) });
  const again = at !== FIRST && button(t('write-trying.again'), tryView({ draft, at: FIRST, made: 0 }), '🔄');
  const taken = outline.choices.find(({ number }) => number === at);
  if (taken?.to === null) {
    const write = button(t('write-choice.write'), nextForm({ draft, choice: at }), '✏️', 'primary');
    return editorScreen(
      [head, t('write-trying.unwritten', { choice: plain(taken.text) }), [write]],
      again,
      deskButton(draft),
    );
  }

  const { number, name, text } = outline.passage(taken?.to ?? at);
  const remembered = outline.remembered();
  const bitOf = (choice: number) => (remembered.includes(choice) ? 1 << remembered.indexOf(choice) : 0);
  const isOffered = ({ onlyIf }: Choice) => !onlyIf || Boolean(made & bitOf(onlyIf.choice)) === onlyIf.isTaken;
  const offered = outline.choicesIn(number).filter(isOffered);
  const top = lines(head, offered.length === 0 && `## ${plain(name)}`);
  const list = lines(...offered.map((each, index) => `**${index + 1}.** ${plain(each.text)}`)) || t('write-trying.end');
  const choiceButton = (each: Choice, index: number) =>
    button(
      shorten(`${index + 1}. ${each.text}`, LABEL_LENGTH),
      tryView({ draft, at: each.to ?? each.number, made: made | bitOf(each.number) }),
      undefined,
      'primary',
    );
  return editorScreen(
    [top, prose(text, roomLeft([top, list])), DIVIDER, list, offered.map(choiceButton)],
    button(t('write-trying.edit'), passageView({ draft, passage: number }), '✏️'),
    again,
    deskButton(draft),
  );
}

export const tryingScreens = [showing(tryView, trial)];
