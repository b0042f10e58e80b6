import { MAX_CHOICES } from '../../engine/story/page.ts';
import { type Expression, textsIn } from '../../engine/story/script/expression.ts';
import { instructionsIn, type Step } from '../../engine/story/script/steps.ts';
import type { Compilation } from './compilation.ts';
import { goesBack } from './effects/memory.ts';
import type { CompiledPassage } from './passage.ts';
import { quoted } from './refusal.ts';
import { isAuthors, isCall, isCount, isStep, readsOf, runningIn, writesOf } from './steps.ts';

const exitsIn = (steps: Step[]) =>
  instructionsIn(steps).flatMap((step): Expression[] => {
    if (step.do === 'offer') return step.choice.to === undefined ? [] : [step.choice.to];
    return step.do === 'go' ? [step.value] : [];
  });

const includesIn = (steps: Step[]) =>
  instructionsIn(steps).flatMap((step) => (step.do === 'include' ? [step.value] : []));

/** Where passages can lead, as far as can be told without playing. */
export class Routes {
  readonly passages: CompiledPassage[];
  readonly start: CompiledPassage;
  /** Those that run without being linked to, such as a header. */
  readonly special: CompiledPassage[];
  /** Those that run as a part of other pages. */
  readonly included: Set<CompiledPassage>;
  readonly #compilation: Compilation;
  readonly #byId: Map<string | undefined, CompiledPassage>;
  /** The passages whose names are stored in variables, which any computed link may lead to. */
  readonly #stored: CompiledPassage[];

  constructor(compilation: Compilation, passages: CompiledPassage[]) {
    this.passages = passages;
    this.#compilation = compilation;
    this.#byId = new Map(passages.map((passage) => [passage.id, passage]));
    const start = this.#byId.get(compilation.find(compilation.parsed.start));
    if (!start) {
      throw new Error(
        `The story has no start, since no passage is named ${quoted(compilation.parsed.start)}. In Twine, pick a passage and choose Start Story Here. In Twee, name one as "start" in StoryData.`,
      );
    }
    this.start = start;
    this.special = passages.filter(({ duty }) => duty && duty !== 'unused');
    const values = passages
      .flatMap(({ steps }) => instructionsIn(steps))
      .flatMap((step) => (step.do === 'set' ? textsIn(step.value) : []));
    this.#stored = [...new Set(values.flatMap((name) => this.#byId.get(compilation.find(name)) ?? []))];
    this.included = new Set(
      passages.flatMap((passage) => [...(passage.duty ? [passage] : []), ...this.#meant(includesIn(passage.steps))]),
    );
  }

  /** The passages that these targets could name. A computed name may be any that it mentions or a variable holds. */
  #meant(targets: Expression[]): CompiledPassage[] {
    return targets.flatMap((target) => {
      if (typeof target === 'string') return this.#byId.get(target) ?? [];
      const texts = textsIn(target).filter(Boolean);
      this.#compilation.spend((this.passages.length * (texts.length + 1)) >> 3);
      const fits = (name: string) => texts.some((text) => (isCall(target, '+') ? name.includes(text) : name === text));
      return [
        ...this.passages.filter(({ name }) => fits(name)),
        ...(/"[$_]/.test(JSON.stringify(target)) ? this.#stored : []),
      ];
    });
  }

  /** A passage's steps, with those of the passages that it includes. */
  pageOf(passage: CompiledPassage): Step[] {
    const parts = new Set([passage]);
    for (const { steps } of parts) {
      this.#compilation.spend(instructionsIn(steps).length);
      for (const part of this.#meant(includesIn(steps))) parts.add(part);
    }
    return [...parts].flatMap(({ steps }) => steps);
  }

  exitsOf = (passage: CompiledPassage): Expression[] => exitsIn(this.pageOf(passage));
  nextOf = (passage: CompiledPassage): Set<CompiledPassage> => new Set(this.#meant(this.exitsOf(passage)));

  reachable(): Set<CompiledPassage> {
    const found = new Set([this.start, ...this.special]);
    for (const { steps } of found)
      for (const next of this.#meant([...exitsIn(steps), ...includesIn(steps)])) found.add(next);
    return found;
  }

  /** Refuses each passage that always has more links than Discord can offer. */
  checkChoices(): void {
    const linksIn = (steps: Step[]): string[] =>
      steps.flatMap((step) => {
        if (isStep(step, 'offer')) return JSON.stringify([step.choice.text, step.choice.to]);
        return isStep(step, 'region') ? linksIn(step.steps) : [];
      });
    for (const passage of this.passages.filter(({ steps }) => new Set(linksIn(steps)).size > MAX_CHOICES)) {
      passage.refusal ??= `It has more than ${MAX_CHOICES} links, which is all that Discord can offer. Split the passage.`;
    }
  }

  /** Refuses a link back wherever it would differ from Twine's undo, by leaving a change or counting twice. */
  checkUndo(): void {
    const counts = (passage: CompiledPassage) =>
      writesOf(runningIn(this.pageOf(passage)).filter(isCount)).some(isAuthors);
    const afterCount = new Set(this.passages.filter(counts).flatMap((passage) => [...this.nextOf(passage)]));
    const changes = (passage: CompiledPassage) =>
      afterCount.has(passage) || writesOf(runningIn(passage.steps).filter((step) => step.do === 'set')).some(isAuthors);
    for (const passage of this.passages.filter(({ steps }) => goesBack(readsOf(steps)))) {
      if ((passage.duty ? this.passages.filter(({ duty }) => !duty) : [passage]).some(changes)) {
        passage.refusal ??=
          '<<back>> or (link-undo:) cannot be played where it would undo a change to a variable. Link to the passage instead.';
      }
    }
  }
}
