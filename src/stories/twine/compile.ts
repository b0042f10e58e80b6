import { instructionsIn, type Step } from '../../engine/story/script/steps.ts';
import { type Compilation, idFor } from './compilation.ts';
import { printer } from './effects/printing.ts';
import type { Format } from './format.ts';
import { HARLOWE } from './harlowe/format.ts';
import { LINKS_ONLY } from './links-only.ts';
import { Scanner } from './markup/scanner.ts';
import type { ParsedStory } from './parse.ts';
import type { CompiledPassage } from './passage.ts';
import { isRefusal, MacroRefusal, quoted, refuse } from './refusal.ts';
import { isOurTemporary, isStep, readsOf, writesOf } from './steps.ts';
import { SUGARCUBE } from './sugarcube/format.ts';

export function formatOf({ format, passages }: ParsedStory): Format {
  // Twee need not say.
  const name = format || (passages.some(({ text }) => /<<[a-z=]/.test(text)) ? 'SugarCube' : 'Harlowe');
  return /^harlowe/i.test(name) ? HARLOWE : /^sugarcube/i.test(name) ? SUGARCUBE : LINKS_ONLY;
}

/** Refuses to read a variable whose value is not all there: a whole map, or one that JavaScript gives. */
function readChecker(passages: CompiledPassage[]): (name: string) => void {
  const written = new Set(passages.flatMap(({ steps }) => writesOf(steps)));
  const ownersOf = (name: string) => Array.from(name.matchAll(/\./g), ({ index }) => name.slice(0, index));
  const maps = new Set([...written].filter((name) => !isOurTemporary(name)).flatMap(ownersOf));
  return (name) => {
    if (name.startsWith('(')) refuse(`${name.split('.')[0]} can answer only simple questions`);
    if (maps.has(name)) refuse(`${quoted(name)} is a map or an object, which can only be used one name at a time`);
    if (name.startsWith('setup.') && !written.has(name))
      refuse(`${quoted(name)} is set by JavaScript, which is never run`);
  };
}

export function compile(compilation: Compilation, format: Format): CompiledPassage[] {
  const rules = format.rules(compilation);
  const dutyOf = format.duties?.(compilation.parsed);
  const passages = compilation.parsed.passages.map(
    (source): CompiledPassage => ({ ...source, id: idFor(source.name), duty: dutyOf?.(source), steps: [] }),
  );
  function pass(work: (passage: CompiledPassage) => Step[]): void {
    for (const passage of passages.filter(({ duty, refusal }) => duty !== 'unused' && !refusal)) {
      compilation.passage = passage.name;
      try {
        passage.steps = work(passage);
      } catch (error) {
        if (!isRefusal(error)) throw error;
        passage.refusal =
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
    passages.map(({ steps }) => steps),
    new Scanner(compilation, rules, ''),
  );
  pass(({ steps }) => compilation.rewrite(steps, (step) => (isStep(step, 'print') ? printed(step.value) : undefined)));

  const all = passages.flatMap(({ steps }) => instructionsIn(steps));
  const namesOf = (areRegions: boolean) =>
    new Set(all.flatMap((step) => ('name' in step && (step.do === 'region') === areRegions ? step.name : [])));
  const [regions, targets] = [namesOf(true), namesOf(false)];
  const checkRead = readChecker(passages);
  const isWhole = passages.every(({ refusal }) => !refusal);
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
  return passages;
}
