import type { Translate } from '../../../content/words.ts';
import { plain, shorten } from '../../../engine/core/markdown.ts';
import {
  addChoice,
  deletePart,
  dependOn,
  linkChoice,
  markEnding,
  restorePart,
  revise,
  reword,
} from '../../../engine/write/editing.ts';
import { type Choice, FIRST, type Manuscript, MOST } from '../../../engine/write/manuscripts.ts';
import { Outline } from '../../../engine/write/outline.ts';
import { after, showing } from '../../kit/handlers.ts';
import { paged } from '../../kit/links.ts';
import { button, DIVIDER, lines, roomLeft, type Scene, type Screen } from '../../kit/screen.ts';
import { desk } from './desk.ts';
import {
  addForm,
  choiceView,
  conditionView,
  deskButton,
  editorScreen,
  LABEL_LENGTH,
  nextForm,
  outlineIn,
  passageEmoji,
  passageView,
  prose,
  reviseForm,
  rewordForm,
} from './parts.ts';

const CONDITIONS_A_PAGE = 25;

/** When a choice is offered, and how its passage begins: that passage's name is most often the choice's own words. */
function factsOf({ to, onlyIf }: Choice, outline: Outline, t: Translate): string {
  const earlier = onlyIf && plain(shorten(outline.choice(onlyIf.choice).text, LABEL_LENGTH));
  return lines(
    to === null
      ? t('write-leads.nowhere')
      : t('write-leads', { words: plain(shorten(outline.passage(to).text, LABEL_LENGTH)) }),
    earlier && t(onlyIf.isTaken ? 'write-only-if' : 'write-only-if.not', { choice: earlier }),
  );
}

function passageScreen(outline: Outline, number: number, t: Translate, ...news: Screen['blocks']): Screen {
  const { key: draft, choices: everWritten, bin } = outline.manuscript;
  const [passage, choices, at] = [outline.passage(number), outline.choicesIn(number), { draft, passage: number }];
  const hasHidden = passage.isClosed && everWritten.some((each) => each.from === number && !bin.includes(each.number));
  const heading = `### ${passageEmoji(outline, passage)} ${plain(passage.name)}`;
  const list = lines(
    ...choices.map((each, index) => `**${index + 1}.** ${plain(each.text)}\n${factsOf(each, outline, t)}`),
    t(choices.length > 0 ? 'write-passage-hint' : 'write-passage-hint.ending'),
    choices.length > 0 && choices.every(({ onlyIf }) => onlyIf) && t('write-passage-hint.all-depend'),
    !outline.reached().has(number) && t('write-passage-hint.stray'),
  );
  return editorScreen(
    [
      ...news,
      heading,
      prose(passage.text, roomLeft([...news, heading, list])),
      DIVIDER,
      list,
      choices.map((each, index) =>
        button(shorten(`${index + 1}. ${each.text}`, LABEL_LENGTH), choiceView({ draft, choice: each.number })),
      ),
      DIVIDER,
      [
        button(t('write-revise'), reviseForm(at), '✏️', 'primary'),
        !hasHidden && choices.length < MOST.choices && button(t('write-add'), addForm(at), '➕'),
        choices.length > 0 && button(t('write-close'), markEnding({ ...at, isClosed: true }), '🏁'),
        hasHidden && button(t('write-close.undo'), markEnding({ ...at, isClosed: false }), '↩️'),
        number !== FIRST && button(t('write-delete.passage'), deletePart({ draft, number }), '🗑️'),
      ],
    ],
    deskButton(draft),
  );
}

function choiceScreen(outline: Outline, number: number, t: Translate): Screen {
  const { key: draft } = outline.manuscript;
  const [choice, at] = [outline.choice(number), { draft, choice: number }];
  const { name } = outline.passage(choice.from);
  const targets = outline.passages.map((each) =>
    button(each.name, linkChoice({ ...at, to: each.number }), passageEmoji(outline, each)),
  );
  return editorScreen(
    [
      lines(t('write-choice', { choice: plain(choice.text), name: plain(name) }), factsOf(choice, outline, t)),
      [
        choice.to === null
          ? button(t('write-choice.write'), nextForm(at), '✏️', 'primary')
          : button(t('write-choice.unlink'), linkChoice({ ...at, to: null }), '✂️'),
      ],
      { menu: t('write-choice.link'), options: targets },
      [
        button(t('write-reword'), rewordForm(at), '✏️'),
        button(t('write-condition.open'), conditionView({ ...at, page: 0 }), '🔑'),
        button(t('write-delete'), deletePart({ draft, number }), '🗑️'),
      ],
    ],
    button(t('write-choice.back'), passageView({ draft, passage: choice.from }), '📄'),
    deskButton(draft),
  );
}

function conditionScreen(outline: Outline, number: number, page: number, t: Translate): Screen {
  const [choice, at] = [outline.choice(number), { draft: outline.manuscript.key, choice: number }];
  const { shown, turn } = paged(outline.choicesBefore(choice.from), CONDITIONS_A_PAGE, page, (to) =>
    conditionView({ ...at, page: to }),
  );
  const menuOf = (isTaken: boolean) => ({
    menu: t(isTaken ? 'write-condition.taken' : 'write-condition.not-taken'),
    options: shown.map(({ number: on, text, from }) =>
      button(`${shorten(text, 40)} · ${outline.passage(from).name}`, dependOn({ ...at, on, isTaken })),
    ),
  });
  return editorScreen(
    [
      lines(t('write-condition', { choice: plain(choice.text) }), shown.length === 0 && t('write-condition.none')),
      ...(shown.length > 0 ? [menuOf(true), menuOf(false)] : []),
      [...turn, choice.onlyIf && button(t('write-condition.always'), dependOn({ ...at, on: null, isTaken: true }))],
    ],
    button(t('write-condition.back'), choiceView(at), '↩️'),
  );
}

interface Saved {
  manuscript: Manuscript;
}

const afterPassage = ({ t }: Scene, { manuscript, passage }: Saved & { passage: number }) =>
  passageScreen(new Outline(manuscript), passage, t, t('write-saved.change'));

function afterChoice(scene: Scene, { manuscript, choice }: Saved & { choice: number }): Screen {
  return afterPassage(scene, { manuscript, passage: new Outline(manuscript).choice(choice).from });
}

function afterDeleting({ t }: Scene, { manuscript, number }: Saved & { number: number }): Screen {
  const outline = new Outline(manuscript);
  const choice = manuscript.choices.find((each) => each.number === number);
  const name = choice?.text ?? manuscript.passages.find((each) => each.number === number)?.name ?? '';
  const news = [
    t('write-deleted', { name: plain(shorten(name, LABEL_LENGTH)) }),
    [button(t('write-undo'), restorePart({ draft: manuscript.key, number }), '↩️', 'primary')],
  ];
  return choice ? passageScreen(outline, choice.from, t, ...news) : desk(outline, t, ...news);
}

export const passageScreens = [
  showing(passageView, (scene, { draft, passage }) => passageScreen(outlineIn(scene, draft), passage, scene.t)),
  showing(choiceView, (scene, { draft, choice }) => choiceScreen(outlineIn(scene, draft), choice, scene.t)),
  showing(conditionView, (scene, { draft, choice, page }) =>
    conditionScreen(outlineIn(scene, draft), choice, page, scene.t),
  ),
  after(revise, afterPassage),
  after(markEnding, afterPassage),
  after(addChoice, afterPassage),
  after(reword, afterChoice),
  after(dependOn, afterChoice),
  after(linkChoice, ({ t }, { manuscript, choice }) => {
    const outline = new Outline(manuscript);
    const linked = outline.choice(choice);
    return desk(outline, t, lines(t('write-saved', { name: plain(linked.text) }), factsOf(linked, outline, t)));
  }),
  after(deletePart, afterDeleting),
  after(restorePart, (scene, { manuscript, number }) => {
    const passage = manuscript.choices.find((each) => each.number === number)?.from ?? number;
    return afterPassage(scene, { manuscript, passage });
  }),
];
