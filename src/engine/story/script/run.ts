import { lookUp } from '../../core/goods.ts';
import { plain } from '../../core/markdown.ts';
import { idOf, partOf, type Story } from '../graph.ts';
import { CutShort, type Expression, evaluate, type Scope, textOf, type Value, type Variables } from './expression.ts';
import type { Choice, Condition, Instruction, Step, Write } from './steps.ts';

/** These bound what one press can cost, to a few milliseconds. */
const MAX_WORK = 50_000;
export const MAX_DEPTH = 100;
const MAX_ROLLS = 500;
const MAX_TEXT = { characters: 100_000, lines: 5000 };

/** A choice as it stands on a page. */
export interface Offer {
  choice: Choice;
  label: Piece[];
  to: string | undefined;
  /** On the way back from a peek, how many of the page's acts came before it. */
  actsKept?: number;
}

interface Region {
  pieces: Piece[];
  name?: string | undefined;
  mark?: string | undefined;
  /** The branch that will fill it, once its test holds. */
  waiting?: Extract<Step, { do: 'branch' }> | undefined;
}

export type Piece = string | Offer | Region;

/** What a reader has done on a page: taken the choice with this number, or typed this word. */
export type Act = number | string;

export type Roll = (sides: number) => number;

const textIn = (pieces: Piece[]): string =>
  pieces
    .map((piece) => (typeof piece === 'string' ? piece : textIn('pieces' in piece ? piece.pieces : piece.label)))
    .join('');

/** Strips escapes and extra spaces, so that printed values and written text can be compared. */
const bare = (markdown: string) => markdown.replaceAll('\\', '').replace(/\s+/g, ' ');

/** Runs a page's steps once, and holds what they have set, rolled and shown. */
export class Run implements Scope {
  readonly pieces: Piece[] = [];
  readonly variables: Map<string, Value>;
  /** The dice rolls that it was given to repeat, and then any new ones. */
  readonly rolls: number[];
  /** The reader's acts that it has yet to repeat. */
  readonly acts: Act[];
  work: number;
  /** Once either is set, no more steps run. */
  jump: string | undefined;
  question: string | undefined;
  readonly #story: Story;
  readonly #flags: Set<string>;
  readonly #roll: Roll;
  #rolled = 0;
  #depth = 0;
  #hasWaits = false;

  constructor(
    story: Story,
    from: { flags: string[]; variables: Variables; rolls?: number[]; acts?: Act[] },
    roll: Roll = () => 0,
    work = 0,
  ) {
    this.variables = new Map(Object.entries(from.variables));
    this.rolls = [...(from.rolls ?? [])];
    this.acts = [...(from.acts ?? [])];
    this.work = work;
    this.#story = story;
    this.#flags = new Set(from.flags);
    this.#roll = roll;
  }

  get isHalted(): boolean {
    return this.jump !== undefined || this.question !== undefined;
  }

  read(name: string): Value {
    return this.variables.get(name) ?? lookUp(this.#story.variables, name) ?? null;
  }

  roll(sides: number): number {
    if (this.#rolled === MAX_ROLLS || sides > Number.MAX_SAFE_INTEGER) throw new CutShort();
    const rolled = this.rolls[this.#rolled] ?? this.#roll(sides);
    this.rolls[this.#rolled++] = rolled;
    // An edit may have left a saved roll with a smaller die.
    return rolled % (sides || 1);
  }

  spend(work: number): void {
    this.work += work;
    if (this.work > MAX_WORK) throw new CutShort();
  }

  holds({ if: wanted = [], unless = [], when = true }: Condition): boolean {
    const isSet = (flag: string) => this.#flags.has(flag);
    return wanted.every(isSet) && !unless.some(isSet) && Boolean(evaluate(when, this));
  }

  /** Runs steps, and adds what they show to `pieces`. */
  perform(steps: readonly Step[], pieces: Piece[] = []): Piece[] {
    if (++this.#depth > MAX_DEPTH) throw new CutShort();
    for (const step of steps) {
      if (this.isHalted) break;
      this.spend(typeof step === 'string' ? 1 + (step.length >> 6) : 1);
      if (typeof step === 'string') pieces.push(step);
      else this.#obey(step, pieces);
    }
    this.#depth--;
    return pieces;
  }

  /** Runs each waiting branch whose test now holds, until none does, since one may set off another. */
  settle(): void {
    while (this.#hasWaits && !this.isHalted) {
      const regions = this.shown().filter((piece) => 'pieces' in piece);
      const due = regions.find(({ waiting }) => waiting && this.holds(waiting));
      if (!due?.waiting) return;
      const { steps } = due.waiting;
      due.waiting = undefined;
      this.perform(steps, due.pieces);
    }
  }

  countOffers(): number {
    return this.shown().filter((piece) => 'choice' in piece).length;
  }

  shows(words: string): boolean {
    // Holds the page to its limits before it is walked.
    this.shown();
    return bare(textIn(this.pieces)).includes(bare(words));
  }

  /** Everything that is on the page now, however deep. */
  shown(): Exclude<Piece, string>[] {
    const found: Exclude<Piece, string>[] = [];
    let [characters, lines] = [0, 0];
    const visit = (pieces: Piece[], depth: number) => {
      if (depth > MAX_DEPTH) throw new CutShort();
      for (const piece of pieces) {
        if (typeof piece === 'string') {
          // Text counts each time, since one piece can be written to many regions.
          this.spend(1 + (piece.length >> 6));
          characters += piece.length;
          lines += piece.split('\n').length - 1;
          if (characters > MAX_TEXT.characters || lines > MAX_TEXT.lines) throw new CutShort();
        } else {
          this.spend(1);
          found.push(piece);
          visit('pieces' in piece ? piece.pieces : piece.label, depth + 1);
        }
      }
    };
    visit(this.pieces, 0);
    return found;
  }

  #partNamed(name: Expression): string {
    return idOf(textOf(evaluate(name, this)), this.#story);
  }

  #obey(step: Instruction, pieces: Piece[]): unknown {
    switch (step.do) {
      case 'print': {
        const text = textOf(evaluate(step.value, this));
        this.spend(text.length >> 3);
        return pieces.push(text.split('\n').map(plain).join('\n'));
      }
      case 'set':
        return this.variables.set(step.variable, evaluate(step.value, this));
      case 'branch':
        if (!step.waits) return this.perform(this.holds(step) ? step.steps : (step.otherwise ?? []), pieces);
        this.#hasWaits = true;
        return pieces.push({ pieces: [], waiting: step });
      case 'each':
        return [evaluate(step.value, this)].flat().map((value) => {
          this.spend(1);
          this.variables.set(step.variable, value);
          return this.perform(step.steps, pieces);
        });
      case 'include': {
        const part = partOf(this.#partNamed(step.value), this.#story);
        if (!part) throw new CutShort();
        return this.perform(part.script, pieces);
      }
      case 'go':
        this.jump = this.#partNamed(step.value);
        return;
      case 'offer': {
        const { choice } = step;
        if (!this.holds(choice)) return;
        const to = choice.to === undefined ? undefined : this.#partNamed(choice.to);
        return pieces.push({ choice, to, label: this.perform(choice.label ?? [choice.text]) });
      }
      case 'ask':
        if (typeof this.acts[0] === 'string') return this.variables.set(step.variable, this.acts.shift() ?? '');
        this.question = step.question;
        return;
      case 'region': {
        // It is on the page before it is filled, so that its own steps can write to it.
        const region = { name: step.name, mark: step.mark, pieces: [] };
        pieces.push(region);
        return this.perform(step.steps, region.pieces);
      }
      default:
        return this.#write(step);
    }
  }

  #write({ do: how, name, steps }: Extract<Instruction, { do: Write }>): void {
    const written: Region = { pieces: [] };
    for (const region of new Set(this.shown())) {
      if (!('pieces' in region) || region.name !== name) continue;
      if (how === 'replace') region.pieces.length = 0;
      region.pieces[how === 'prepend' ? 'unshift' : 'push'](written);
    }
    this.perform(steps, written.pieces);
  }
}
