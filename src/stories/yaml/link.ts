import { distance } from 'fastest-levenshtein';
import { STAGES } from '../../engine/cauldron/cauldrons.ts';
import type { Named } from '../../engine/core/catalog.ts';
import type { Goods, Tally } from '../../engine/core/goods.ts';
import type { Ending, Errand, Passage, Story, TownChange } from '../../engine/story/graph.ts';
import { fold, isSeason } from '../../engine/story/graph.ts';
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

const idsByName = (entries: readonly Named[]) =>
  new Map(entries.flatMap(({ id, name }) => [id, fold(name)].map((spelling) => [spelling, id] as const)));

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
export function link(file: StoryFile, id: string, names: WorldNames) {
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
  const target = resolver(spellings.parts, (name) => `No passage or ending is named "${name}".`);
  const flag = resolver(spellings.flags, (name) => unknownFlag(name, file.flags));
  const item = resolver(idsByName(names.items), (name) => `Unknown item "${name}".`);
  const water = resolver(idsByName(names.waters), (name) => `"${name}" is not a water that everybody can reach.`);
  const encounter = resolver(idsByName(names.encounters), (name) => `"${name}" is not an encounter for any level.`);
  const drawing = (ids: readonly string[], what: string) =>
    resolver(
      new Map(ids.map((id) => [id, id])),
      (name) => `Unknown ${what} "${name}": docs/stories.md lists the ${what}s that a story can name.`,
    );
  const [picture, landmark] = [drawing(names.pictures, 'picture'), drawing(names.landmarks, 'landmark')];
  const itemsAt = (tally: Tally = {}, path: Path): Tally =>
    Object.fromEntries(Object.entries(tally).map(([name, count]) => [item(name, [...path, name]), count]));
  const rewardAt = (reward: Goods, path: Path) => ({ ...reward, items: itemsAt(reward.items, [...path, 'items']) });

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

  const townAt = ({ text, picture, visitor }: NonNullable<WrittenPassage['town']>, path: Path): TownChange => ({
    text,
    picture: picture && landmark(picture, [...path, 'picture']),
    visitor: {
      ...visitor,
      wants: itemsAt(visitor.wants, [...path, 'visitor', 'wants']),
      reward: rewardAt(visitor.reward, [...path, 'visitor', 'reward']),
    },
  });
  const errandAt = (errand: NonNullable<WrittenPassage['errand']>, path: Path): Errand => ({
    goal: errand.water
      ? water(errand.water, [...path, 'water'])
      : encounter(errand.encounter ?? '', [...path, 'encounter']),
    text: errand.text,
    won: errand.won,
    lost: errand.lost,
    ...flagsAt(errand, ['sets'], path),
  });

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
    const town = part.town && townAt(part.town, [...path, 'town']);
    return { script, picture: shown, town, ...flagsAt(part, ['sets', 'clears'], path) };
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
      cauldron: part.cauldron && { from: part.cauldron.from ?? 0, below: part.cauldron.below ?? STAGES + 1 },
      check: part.check && { ...part.check, fail: target(part.check.fail, [...path, 'check', 'fail']) },
    };
  }

  const passageRoom = LIMITS.passageLength - lengthOf(file.standing, 4);
  const passages = Object.entries(file.passages).map(([id, { asks, summary, chapter, ...part }]): [string, Passage] => {
    const path = ['passages', id];
    const choices = part.choices.map((each, index) => choice(each, [...path, 'choices', index]));
    const checks = choices.filter(({ check }) => check).length;
    const room = passageRoom - lengthOf(choices, LIMITS.choiceOverhead) - checks * LIMITS.checkOverhead;
    const offers: Step[] = ['\n', ...choices.map((choice): Step => ({ do: 'offer', choice }))];
    if (asks)
      offers.unshift({ do: 'ask', variable: variables.named(asks.into, [...path, 'asks']), question: asks.text });
    const errand = part.errand && errandAt(part.errand, [...path, 'errand']);
    return [id, { id, ...prose(part, path, room, offers), edition: editionOf(choices), summary, chapter, errand }];
  });
  const endings = Object.entries(file.endings).map(([id, { title, reward, ...part }]): [string, Ending] => {
    const path = ['endings', id];
    const linked = reward && rewardAt(reward, [...path, 'reward']);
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
  const isSteered = ({ chapter, errand, town, choices = [] }: Partial<WrittenPassage>) =>
    chapter ?? errand ?? town ?? choices.some(({ cauldron }) => cauldron);
  if (!isSeason(story) && [...Object.values(file.passages), ...Object.values(file.endings)].some(isSteered))
    faults.push({ path: ['start'], message: 'This uses keys of a season, so its first passage needs a "chapter".' });
  return { story, faults, notes: notesOn(flags, uses) };
}
