import { shorten } from '../../engine/core/markdown.ts';
import { BadFormula } from '../formula.ts';

/** Thrown when a passage cannot be played as its author meant. It stops the story only if a reader can get there. */
export class Refusal extends Error {}

/** Its message is a whole sentence, which names the macro at fault. */
export class MacroRefusal extends Refusal {}

export const isRefusal = (error: unknown) => error instanceof Refusal || error instanceof BadFormula;

export function refuse(why: string): never {
  throw new Refusal(why);
}

export const quoted = (text: string) => `"${shorten(text.replace(/\s+/g, ' ').trim(), 60)}"`;
