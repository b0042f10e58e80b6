import { instructionsIn, type Step } from '../../engine/story/script/steps.ts';
import { type Compilation, idFor } from './compilation.ts';
import { printer } from './effects/printing.ts';
import type { Duty, Format } from './format.ts';
import { HARLOWE } from './harlowe/format.ts';
import { LINKS_ONLY } from './links-only.ts';
import { Scanner } from './markup/scanner.ts';
import type { Source, Tale } from './parse.ts';
import { isRefusal, MacroRefusal, quoted, refuse } from './refusal.ts';
import { isOurTemporary, isStep, readsOf, writesOf } from './steps.ts';
import { SUGARCUBE } from './sugarcube/format.ts';

/** A passage's own steps, without what the story adds to every page. */
export interface Draft extends Source {
  id: string;
  duty: Duty | undefined;
  steps: Step[];
  refusal?: string;
  isFootnote?: boolean;
}

export function formatOf({ format, passages }: Tale): Format {
  // Twee need not say.
  const name = format || (passages.some(({ text }) => /<<[a-z=]/.test(text)) ? 'SugarCube' : 'Harlowe');
  return /^harlowe/i.test(name) ? HARLOWE : /^sugarcube/i.test(name) ? SUGARCUBE : LINKS_ONLY;
}

/** Refuses to read a variable whose value is not all there: a whole map, or one that JavaScript gives. */
function readChecker(drafts: Draft[]): (name: string) => void {
  const written = new Set(drafts.flatMap(({ steps }) => writesOf(steps)));
  const ownersOf = (name: string) => Array.from(name.matchAll(/\./g), ({ index }) => name.slice(0, index));
  const maps = new Set([...written].filter((name) => !isOurTemporary(name)).flatMap(ownersOf));
  return (name) => {
    if (name.startsWith('(')) refuse(`${name.split('.')[0]} can answer only simple questions`);
    if (maps.has(name)) refuse(`${quoted(name)} is a map or an object, which can only be used one name at a time`);
    if (name.startsWith('setup.') && !written.has(name))
      refuse(`${quoted(name)} is set by JavaScript, which is never run`);
  };
}

export function compile(compilation: Compilation, format: Format): Draft[] {
  const rules = format.rules(compilation);
  const dutyOf = format.duties?.(compilation.tale);
  const drafts = compilation.tale.passages.map(
    (source): Draft => ({ ...source, id: idFor(source.name), duty: dutyOf?.(source), steps: [] }),
  );
  function pass(work: (draft: Draft) => Step[]): void {
    for (const draft of drafts.filter(({ duty, refusal }) => duty !== 'unused' && !refusal)) {
      compilation.passage = draft.name;
      try {
        draft.steps = work(draft);
      } catch (error) {
        if (!isRefusal(error)) throw error;
        draft.refusal =
          error instanceof MacroRefusal ? `${error.message}.` : `This cannot be played: ${error.message}.`;
      }
    }
  }

  pass(({ text, tags }) => {
    const steps = new Scanner(compilation, rules, text).all(tags.includes('nobr'));
    return format.finish?.(steps, compilation) ?? steps;
  });

  // The rest can be known only from the whole story.
  const printed = printer(
    drafts.map(({ steps }) => steps),
    new Scanner(compilation, rules, ''),
  );
  pass(({ steps }) => compilation.rewrite(steps, (step) => (isStep(step, 'print') ? printed(step.value) : undefined)));

  const all = drafts.flatMap(({ steps }) => instructionsIn(steps));
  const namesOf = (areRegions: boolean) =>
    new Set(all.flatMap((step) => ('name' in step && (step.do === 'region') === areRegions ? step.name : [])));
  const [regions, targets] = [namesOf(true), namesOf(false)];
  const checkRead = readChecker(drafts);
  const isWhole = drafts.every(({ refusal }) => !refusal);
  pass(({ steps }) => {
    for (const name of readsOf(steps)) checkRead(name);
    return compilation.rewrite(steps, (step) => {
      if (typeof step === 'string' || !('name' in step)) return undefined;
      if (step.do === 'region') return targets.has(step.name) ? undefined : step.steps;
      if (regions.has(step.name)) return undefined;
      // Harlowe does nothing when a target is missing. In SugarCube it is part of a screen that is not shown here.
      return isWhole && /^[#.]/.test(step.name)
        ? refuse(`<<${step.do}>> writes to ${quoted(step.name)}, which is in no passage`)
        : [];
    });
  });
  return drafts;
}
