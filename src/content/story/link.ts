import { hash } from 'node:crypto';
import { distance } from 'fastest-levenshtein';
import type { Choice, Condition, Ending, FlagChange, Passage, Story } from '../../engine/story/graph.ts';
import type { Catalog, Item } from '../../engine/world.ts';
import { type Fault, LIMITS, type StoryFile } from './schema.ts';

type Path = Fault['path'];

const fold = (name: string) => name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');
const lengthOf = (parts: { text: string }[], overhead: number) =>
  parts.reduce((sum, { text }) => sum + text.length + overhead, 0);

/** Turns a well-formed file into a story, resolving each name in any letter case and noting those that don't. */
export function link(file: StoryFile, id: string, items: Catalog<Item>): { story: Story; faults: Fault[] } {
  const faults: Fault[] = [];

  /** Only for the faults that will be shown, since it compares with every name. */
  function hint(name: string, known: string[]): string {
    const near =
      faults.length < LIMITS.problems &&
      known.find((each) => distance(fold(name), fold(each)) <= Math.min(2, name.length / 3));
    return near ? ` Did you mean "${near}"?` : '';
  }

  function resolver(declared: [name: string, path: Path][], unknown: (name: string) => string) {
    const byFolded = new Map<string, string>();
    for (const [name, path] of declared) {
      if (byFolded.has(fold(name))) faults.push({ path, message: `The name "${name}" is used twice.` });
      if (!/^.{1,40}$/.test(name)) faults.push({ path, message: 'A name must be 1 to 40 characters, on one line.' });
      byFolded.set(fold(name), name);
    }
    return (name: string, path: Path) => {
      if (!byFolded.has(fold(name))) faults.push({ path, message: unknown(name) + hint(name, [...byFolded.values()]) });
      return byFolded.get(fold(name)) ?? name;
    };
  }
  const idsIn = (section: 'passages' | 'endings') =>
    Object.keys(file[section]).map((name): [string, Path] => [name, [section, name]]);
  const target = resolver(
    [...idsIn('passages'), ...idsIn('endings')],
    (name) => `No passage or ending is named "${name}".`,
  );
  const flag = resolver(
    file.flags.map((name, index) => [name, ['flags', index]]),
    (name) =>
      /^(not |!)/i.test(name)
        ? `Unknown flag "${name}". For a flag that is not set, use "unless".`
        : `Unknown flag "${name}": it is not listed under "flags".`,
  );

  function item(name: string, path: Path): string {
    const found = items.all.find((each) => [each.id, fold(each.name)].includes(fold(name)));
    if (!found)
      faults.push({
        path,
        message: `Unknown item "${name}".${hint(
          name,
          items.all.map(({ id }) => id),
        )}`,
      });
    return found?.id ?? name;
  }
  const flagsAt = (names: string[], path: Path) => names.map((name, index) => flag(name, [...path, index]));
  const condition = (part: Condition, path: Path) => ({
    if: flagsAt(part.if, [...path, 'if']),
    unless: flagsAt(part.unless, [...path, 'unless']),
  });
  const change = (part: FlagChange, path: Path) => ({
    sets: flagsAt(part.sets, [...path, 'sets']),
    clears: flagsAt(part.clears, [...path, 'clears']),
  });

  function prose(part: Omit<Passage, 'id' | 'choices' | 'edition'>, path: Path, room: number) {
    const excess = part.text.length + lengthOf(part.asides, 2) - room;
    if (excess > 0) faults.push({ path, message: `"${String(path[1])}" won't fit Discord: cut ${excess} characters.` });
    const asides = part.asides.map((aside, index) => ({ ...aside, ...condition(aside, [...path, 'asides', index]) }));
    return { text: part.text, asides, ...change(part, path) };
  }
  const choice = (part: Choice, path: Path): Choice => ({
    ...part,
    ...condition(part, path),
    ...change(part, path),
    to: target(part.to, [...path, 'to']),
    needs: part.needs && item(part.needs, [...path, 'needs']),
    check: part.check && { ...part.check, fail: target(part.check.fail, [...path, 'check', 'fail']) },
  });

  const passages = Object.entries(file.passages).map(([id, part]): [string, Passage] => {
    const path = ['passages', id];
    const choices = part.choices.map((each, index) => choice(each, [...path, 'choices', index]));
    const checks = choices.filter(({ check }) => check).length;
    const room = LIMITS.passageLength - lengthOf(choices, LIMITS.choiceOverhead) - checks * LIMITS.checkOverhead;
    return [
      id,
      { id, ...prose(part, path, room), choices, edition: hash('sha1', JSON.stringify(choices)).slice(0, 6) },
    ];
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

  const { title: name, blurb, credit, flags } = file;
  const start = target(file.start, ['start']);
  if (Object.hasOwn(file.endings, start)) faults.push({ path: ['start'], message: 'A story must start at a passage.' });
  const story = { id, name, emoji: '📖', blurb, credit, start, flags };
  return { story: { ...story, passages: new Map(passages), endings: new Map(endings) }, faults };
}
