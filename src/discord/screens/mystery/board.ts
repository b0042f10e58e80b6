import { postedFor } from '../../../engine/mystery/cases.ts';
import type { Clue } from '../../../engine/mystery/clues.ts';
import { FOUR, smellOf } from '../../../engine/mystery/clues.ts';
import type { PictureOf } from '../../../pictures/picture.ts';
import type { Illustration } from '../../kit/screen.ts';
import { lines } from '../../kit/screen.ts';
import { titled } from '../../kit/text.ts';
import type { CaseFile } from './case-file.ts';
import { nth } from './case-file.ts';

type Board = PictureOf<'board'>;
type Mark = Board['marks'][number];

/** The row for the crime, and the first column for a thing. */
const [CRIME, THINGS] = [FOUR.length, FOUR.length];

/** What a clue says outright. Whatever follows from two of them is left for the players to work out. */
function marksFor({ kind, about: [first = 0, second = 0, third = 0] }: Clue): Mark[] {
  const no = (row: number, column: number): Mark => ({ row, column, mark: 'no' });
  const only = (columns: number[], from = 0) =>
    FOUR.map(
      (each): Mark =>
        columns.includes(each)
          ? { row: first, column: from + each, mark: columns.length > 1 ? 'maybe' : 'yes' }
          : no(first, from + each),
    );
  switch (kind) {
    case 'at':
      return only([second]);
    case 'either':
      return only([second, third]);
    case 'had':
      return only([second], THINGS);
    case 'smelt':
      return only(
        FOUR.filter((thing) => smellOf(thing) === second),
        THINGS,
      );
    case 'lacked':
      return [no(first, THINGS + second)];
    case 'absent':
      return [no(second, first)];
    case 'empty':
      return [...FOUR, CRIME].map((row) => no(row, first));
    case 'clean':
      return [no(CRIME, first)];
    default:
      return [];
  }
}

function merged(marks: Mark[]): Mark[] {
  const cells = Map.groupBy(marks, ({ row, column }) => `${row}.${column}`).values();
  return Array.from(cells, (alike) => {
    const [isYes, isNo] = ['yes', 'no'].map((wanted) => alike.some(({ mark }) => mark === wanted));
    return { ...nth(alike), mark: isYes && isNo ? 'clash' : isYes ? 'yes' : isNo ? 'no' : 'maybe' };
  });
}

const posted = ({ state }: CaseFile) =>
  state.finds.flatMap((find) => {
    const clue = postedFor(state, find);
    return clue ? { seat: find.seat, clue } : [];
  });

export function boardPicture(file: CaseFile): Illustration {
  const { crime, suspects, places, things, scene } = file;
  const clues = posted(file).map(({ clue }) => clue);
  const traces = clues.flatMap(({ kind, about: [column = 0, index = 0] }): Board['traces'] => {
    if (kind === 'dropped') return [{ column, thing: index }];
    if (kind === 'whiff') return [{ column, smell: nth(things, 2 * index).smell }];
    return kind === 'crowd' ? [{ column, isCrowded: true }] : [];
  });
  return {
    alt: scene.t('mystery-board.alt'),
    of: {
      kind: 'board',
      heading: crime.name,
      suspects: suspects.map(({ id, name }) => ({ portrait: id, name })),
      culprit: scene.t('mystery-board.crime'),
      places: places.map(({ id, name }) => ({ place: id, name })),
      things: things.map(({ id, name, smell }) => ({ item: id, name, smell })),
      marks: merged(clues.flatMap(marksFor)),
      pairs: clues.flatMap(({ kind, about: [who = 0, other = 0] }): Board['pairs'] =>
        kind === 'with' ? [[who, other]] : [],
      ),
      traces,
    },
  };
}

/** The pinned clues as lines, under whoever vouches for them. */
export function boardLines(file: CaseFile): string[] {
  const bySeat = Map.groupBy(posted(file), ({ seat }) => seat);
  return [...bySeat]
    .sort(([a], [b]) => a - b)
    .map(([seat, pins]) =>
      lines(!file.isAlone && `📌 ${file.detective(seat)}`, ...pins.map(({ clue }) => file.fact(clue))),
    );
}

/** What the clues leave unsaid: the rules of the night, and what smells of what. */
export function premises({ things, scene: { t } }: CaseFile): string {
  const pairs = [0, 2].map((first) => {
    const [one, other] = [nth(things, first), nth(things, first + 1)];
    return t('mystery-smells', { one: titled(one), other: titled(other), smell: one.smell });
  });
  return lines(t('mystery-rules'), ...pairs);
}
