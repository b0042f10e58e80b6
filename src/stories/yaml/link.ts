import { distance } from 'fastest-levenshtein';
import { type Ending, fold, type Passage, type Story } from '../../engine/story/graph.ts';
import { type Choice, fixedWords, type Step } from '../../engine/story/script/steps.ts';
import { editionOf } from '../edition.ts';
import { LIMITS } from '../limits.ts';
import type { WorldNames } from '../stages.ts';
import { type FlagUse, notesOn } from './notes.ts';
import { type Fault, LIST_HINT, type StoryFile } from './schema.ts';
import { linkVariables } from './variables.ts';

type WrittenPassage = StoryFile['passages'][string];
type Aside = WrittenPassage['asides'][number];
type Path = Fault['path'];

/** How many faults get a "Did you mean". It is few, because each hint is compared with every name. */
const HINTS = 20;

const lengthOf = (parts: { text: string }[], overhead: number) =>
  parts.reduce((sum, { text }) => sum + text.length + overhead, 0);

function nearMiss(name: string, spellings: Map<string, string>): string {
  const [typed, slack] = [fold(name), Math.min(2, name.length / 3)];
  for (const [known, spelling] of spellings) {
    const isNear = Math.abs(known.length - typed.length) <= slack && distance(typed, known) <= slack;
    if (isNear) return ` Did you mean "${spelling}"?`;
  }
  return '';
}

function unknownFlag(name: string, flags: string[]): string {
  if (/^(not |!)/i.test(name)) return `Unknown flag "${name}". For a flag that is not set, use "unless".`;
  const list = [name, ...flags].find((each) => each.includes(',') && fold(each).includes(fold(name)));
  return list
    ? `Unknown flag "${name}": "${list}" is read as one name. ${LIST_HINT}.`
    : `Unknown flag "${name}": it is not listed under "flags".`;
}

/** Turns a well-formed file into a story, resolving each name in any letter case and noting those that don't. */
export function link(file: StoryFile, id: string, { items, pictures }: WorldNames) {
  const faults: Fault[] = [];
  const uses: FlagUse[] = [];
  const variables = linkVariables(file.variables, faults);

  function declare(declared: [name: string, path: Path][]): Map<string, string> {
    const spellings = new Map<string, string>();
    for (const [name, path] of declared) {
      if (spellings.has(fold(name))) faults.push({ path, message: `The name "${name}" is used twice.` });
      if (!/^.{1,40}$/.test(name)) faults.push({ path, message: 'A name must be 1 to 40 characters, on one line.' });
      spellings.set(fold(name), name);
    }
    return spellings;
  }
  const resolver = (known: Map<string, string>, unknown: (name: string) => string) => (name: string, path: Path) => {
    const found = known.get(fold(name));
    if (found === undefined && faults.length < LIMITS.problems) {
      faults.push({ path, message: unknown(name) + (faults.length < HINTS ? nearMiss(name, known) : '') });
    }
    return found ?? name;
  };
  const idsIn = (section: 'passages' | 'endings') =>
    Object.keys(file[section]).map((name): [string, Path] => [name, [section, name]]);
  const spellings = {
    parts: declare([...idsIn('passages'), ...idsIn('endings')]),
    flags: declare(file.flags.map((name, index) => [name, ['flags', index]])),
  };
  const itemIds = new Map(items.flatMap(({ id, name }) => [id, fold(name)].map((spelling) => [spelling, id] as const)));
  const target = resolver(spellings.parts, (name) => `No passage or ending is named "${name}".`);
  const flag = resolver(spellings.flags, (name) => unknownFlag(name, file.flags));
  const item = resolver(itemIds, (name) => `Unknown item "${name}".`);
  const picture = resolver(
    new Map(pictures.map((name) => [name, name])),
    (name) => `Unknown picture "${name}": docs/stories.md lists the pictures that a story can name.`,
  );

  function flagsAt<Key extends keyof FlagUse[0]>(part: Record<Key, string[]>, keys: Key[], path: Path) {
    const linked = keys.map((key) => [key, part[key].map((name, index) => flag(name, [...path, key, index]))]);
    const use: Record<Key, string[]> = Object.fromEntries(linked);
    uses.push([use, path]);
    return use;
  }
  const condition = (part: Omit<Aside, 'text'>, path: Path) => ({
    ...flagsAt(part, ['if', 'unless'], path),
    when: variables.test(part.when, [...path, 'when']),
  });
  const asidesAt = (asides: Aside[], gap: string, path: Path) =>
    asides.map(
      (aside, index): Step => ({
        do: 'branch',
        ...condition(aside, [...path, index]),
        steps: variables.words(gap + aside.text),
      }),
    );

  function prose(part: Omit<WrittenPassage, 'choices'>, path: Path, room: number, offers: Step[] = []) {
    const excess = part.text.length + lengthOf(part.asides, 2) - room;
    if (excess > 0) faults.push({ path, message: `"${String(path[1])}" won't fit Discord: cut ${excess} characters.` });
    const script = [
      ...variables.changes(part.changes, [...path, 'changes']),
      ...variables.words(part.text),
      ...asidesAt(part.asides, '\n\n', [...path, 'asides']),
      ...offers,
    ];
    const shown = part.picture && picture(part.picture, [...path, 'picture']);
    return { script, picture: shown, ...flagsAt(part, ['sets', 'clears'], path) };
  }
  function choice({ changes, ...part }: WrittenPassage['choices'][number], path: Path): Choice {
    const label = variables.words(part.text);
    return {
      ...part,
      ...condition(part, path),
      ...flagsAt(part, ['sets', 'clears'], path),
      ...(label.length > 1 && { text: fixedWords(label), label }),
      script: changes && variables.changes(changes, [...path, 'changes']),
      to: target(part.to, [...path, 'to']),
      needs: part.needs && item(part.needs, [...path, 'needs']),
      check: part.check && { ...part.check, fail: target(part.check.fail, [...path, 'check', 'fail']) },
    };
  }

  const passageRoom = LIMITS.passageLength - lengthOf(file.standing, 4);
  const passages = Object.entries(file.passages).map(([id, { asks, ...part }]): [string, Passage] => {
    const path = ['passages', id];
    const choices = part.choices.map((each, index) => choice(each, [...path, 'choices', index]));
    const checks = choices.filter(({ check }) => check).length;
    const room = passageRoom - lengthOf(choices, LIMITS.choiceOverhead) - checks * LIMITS.checkOverhead;
    const offers: Step[] = ['\n', ...choices.map((choice): Step => ({ do: 'offer', choice }))];
    if (asks)
      offers.unshift({ do: 'ask', variable: variables.named(asks.into, [...path, 'asks']), question: asks.text });
    return [id, { id, ...prose(part, path, room, offers), edition: editionOf(choices) }];
  });
  const endings = Object.entries(file.endings).map(([id, { title, reward, ...part }]): [string, Ending] => {
    const path = ['endings', id];
    const gifts = Object.entries(reward?.items ?? {}).map(([name, count]) => [
      item(name, [...path, 'reward', 'items', name]),
      count,
    ]);
    const linked = reward && { ...reward, items: Object.fromEntries(gifts) };
    return [id, { id, title, reward: linked, ...prose(part, path, LIMITS.endingLength) }];
  });

  declare(Object.keys(file.roles).map((name) => [name, ['roles', name]]));
  const roles = Object.entries(file.roles).map(([name, role]) => ({
    ...role,
    id: fold(name),
    ...condition(role, ['roles', name]),
  }));
  const recap = new Map(Object.entries(file.recap).map(([name, sentence]) => [flag(name, ['recap', name]), sentence]));

  const { title: name, blurb, credit, flags } = file;
  const start = target(file.start, ['start']);
  if (Object.hasOwn(file.endings, start)) faults.push({ path: ['start'], message: 'A story must start at a passage.' });
  const story: Story = {
    id,
    name,
    emoji: '📖',
    blurb,
    credit,
    language: file.language,
    start,
    flags,
    spellings,
    roles,
    variables: variables.initial,
    standing: asidesAt(file.standing, '', ['standing']),
    recap,
    showsFlags: file['show-flags'],
    passages: new Map(passages),
    endings: new Map(endings),
  };
  return { story, faults, notes: notesOn(flags, uses) };
}
