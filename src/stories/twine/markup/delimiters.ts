import type { Step } from '../../../engine/story/script/steps.ts';
import type { Compilation } from '../compilation.ts';
import { isStep, merged } from '../steps.ts';

/** One end of a style or an HTML element. Authors overlap these and leave them open, so they are paired afterwards. */
export interface Delimiter {
  key: string;
  /** Wraps the steps up to the closing end. Absent on a delimiter that can only close. */
  wrap?: (steps: Step[]) => Step[];
  /** Set if the same mark opens and closes. It is what to show if there is no second one. */
  alone?: string;
}

/** Puts a Markdown mark around steps. The same mark inside would undo it. */
export const marked =
  (mark: string) =>
  (steps: Step[]): Step[] => {
    const inside = steps.flatMap((step) => (isStep(step, 'region') && step.mark === mark ? step.steps : step));
    return mark ? [{ do: 'region', mark, steps: inside }] : steps;
  };

const isMark = (token: Step | Delimiter | undefined): token is Delimiter =>
  typeof token === 'object' && 'alone' in token;

export function paired(tokens: (Step | Delimiter)[], compilation: Compilation): Step[] {
  const steps: Step[] = [];
  const open: (Delimiter & { at: number })[] = [];
  function closeFrom(index: number, closer?: string): void {
    for (const { key, at, wrap, alone } of open.splice(index).reverse()) {
      const inside = merged(steps.splice(at));
      compilation.spend(inside.length);
      const closed = key === closer || alone === undefined ? wrap?.(inside) : [alone, ...inside];
      for (const step of closed ?? []) steps.push(step);
    }
  }
  function meet(token: Delimiter): void {
    compilation.spend(open.length >> 3);
    const canClose = !token.wrap || token.alone !== undefined;
    const index = canClose ? open.findLastIndex(({ key }) => key === token.key) : -1;
    if (index >= 0) closeFrom(index, token.key);
    else if (token.wrap) open.push({ ...token, at: steps.length });
  }
  for (let at = 0; at < tokens.length; at++) {
    const [token = '', next] = [tokens[at], tokens[at + 1]];
    if (typeof token === 'string' || 'do' in token) {
      steps.push(token);
      continue;
    }
    // Two marks that touch, as in `***both***`, have no order. They take the one in which they do not cross.
    const [outer, inner] = open.slice(-2);
    if (isMark(outer) && isMark(inner) && outer.key === token.key) {
      if (outer.at === inner.at) open.splice(-2, 2, inner, outer);
      else if (isMark(next) && next.key === inner.key) {
        meet(next);
        at++;
      }
    }
    meet(token);
  }
  closeFrom(0);
  return compilation.rewrite(steps);
}
