import { refuse } from '../core/refusal.ts';
import { type Choice, draftChanged, FIRST, type Manuscript, type Passage } from './manuscripts.ts';

/** A manuscript as a reader would meet it: without what is deleted, or the choices of a passage marked as an ending. */
export class Outline {
  readonly manuscript: Manuscript;
  readonly passages: Passage[];
  readonly choices: Choice[];
  readonly #byPassage: Map<number, Choice[]>;

  constructor(manuscript: Manuscript) {
    const isKept = ({ number }: Passage | Choice) => !manuscript.bin.includes(number);
    this.manuscript = manuscript;
    this.passages = manuscript.passages.filter(isKept);
    const byNumber = new Map<number | null, Passage>(this.passages.map((each) => [each.number, each]));
    const offered = manuscript.choices.filter((each) => isKept(each) && byNumber.get(each.from)?.isClosed === false);
    const numbers = new Set(offered.map(({ number }) => number));
    this.choices = offered.map((each) => ({
      ...each,
      to: byNumber.has(each.to) ? each.to : null,
      onlyIf: each.onlyIf && numbers.has(each.onlyIf.choice) ? each.onlyIf : null,
    }));
    this.#byPassage = Map.groupBy(this.choices, ({ from }) => from);
  }

  passage(number: number): Passage {
    return this.passages.find((each) => each.number === number) ?? refuse(draftChanged());
  }

  choice(number: number): Choice {
    return this.choices.find((each) => each.number === number) ?? refuse(draftChanged());
  }

  choicesIn(passage: number): Choice[] {
    return this.#byPassage.get(passage) ?? [];
  }

  isEnding(passage: number): boolean {
    return !this.#byPassage.has(passage);
  }

  /** The passages that a reader can come to, nearest the start first. */
  reached(): Set<number> {
    const found = new Set([FIRST]);
    for (const passage of found) for (const { to } of this.choicesIn(passage)) if (to !== null) found.add(to);
    return found;
  }

  /** The choices that a reader can come to, and that lead nowhere yet. */
  unwritten(): Choice[] {
    return [...this.reached()].flatMap((passage) => this.choicesIn(passage).filter(({ to }) => to === null));
  }

  /** The choices that a reader may have made before coming to a passage, the nearest first. */
  choicesBefore(passage: number): Choice[] {
    const [behind, earlier] = [new Set([passage]), [] as Choice[]];
    for (const next of behind) {
      const leading = this.choices.filter(({ to }) => to === next);
      earlier.push(...leading);
      for (const { from } of leading) behind.add(from);
    }
    return earlier;
  }

  /** The numbers of the choices that others depend on. */
  remembered(): number[] {
    return [...new Set(this.choices.flatMap(({ onlyIf }) => onlyIf?.choice ?? []))];
  }
}
