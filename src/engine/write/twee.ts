import { fold } from '../story/graph.ts';
import { type Choice, FIRST, type Passage } from './manuscripts.ts';
import type { Outline } from './outline.ts';

/** Whatever could begin markup or a macro, in Twee or in any story format. Ordinary punctuation stays legible. */
const MARKUP = /[&<>[\]{}$_*~^=+|\\/@#%`]|(['"-])(?=\1)|^[!:-]|\((?=[\w-]+:)|\?(?=\w)/gm;

const asText = (typed: string) => typed.replace(MARKUP, (mark) => `&#${mark.charCodeAt(0)};`);

/** A name can't hold an entity, so its marks become their full-width twins, which mean nothing to Twine or Discord. */
const asName = (typed: string) =>
  typed.replace(/[<>[\]{}$_*~|\\#`]|(?<=https?):/gi, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0));

/** Such as StoryInit and PassageHeader, which SugarCube runs by itself. */
const SPECIAL_NAME = /^(Story|Passage)[A-Z]\w+$/;

function namesOf(passages: Passage[]): Map<number | null, string> {
  const taken = new Set<string>();
  return new Map(
    passages.map(({ number, name: typed }) => {
      let name = asName(typed);
      for (let copy = 2; taken.has(fold(name)) || SPECIAL_NAME.test(name); copy++) name = `${asName(typed)} ${copy}`;
      taken.add(fold(name));
      return [number, name];
    }),
  );
}

/** A draft as Twee for SugarCube. This is both what its author downloads and what is sent to a shelf. */
export function tweeOf(outline: Outline): string {
  const { title, ifid } = outline.manuscript;
  const remembered = outline.remembered();
  const open = outline.choices.filter(({ to }) => to === null);
  // A choice that leads nowhere gets an empty passage, as Twine's own editor would give it.
  const blanks = open.map(({ number, text }) => ({ number, name: text, text: '', isClosed: false }));
  const passages = [...outline.passages, ...blanks];
  const names = namesOf(passages);

  function linkOf({ number, text, to, onlyIf }: Choice): string {
    const setter = remembered.includes(number) ? `[$chose${number} to true]` : '';
    const link = `[[${asText(text)}->${names.get(to ?? number)}]${setter}]`;
    return onlyIf ? `<<if ${onlyIf.isTaken ? '' : 'not '}$chose${onlyIf.choice}>>${link}<</if>>` : link;
  }
  function sectionOf({ number, text }: Passage): string {
    const choices = outline.choicesIn(number);
    const onlyGoesBack = choices.length > 0 && choices.every(({ to }) => to === FIRST);
    const header = `:: ${names.get(number)}${onlyGoesBack ? ' [goes-on]' : ''}`;
    return `${header}\n${asText(text)}\n\n${choices.map(linkOf).join('\n')}`.trimEnd();
  }
  const data = { ifid, format: 'SugarCube', 'format-version': '2.37.3', start: names.get(FIRST) };
  const sections = [
    `:: StoryTitle\n${title.replace(/^::/, '\\::')}`,
    `:: StoryData\n${JSON.stringify(data, null, 2)}`,
    ...passages.map(sectionOf),
  ];
  return `${sections.join('\n\n')}\n`;
}
