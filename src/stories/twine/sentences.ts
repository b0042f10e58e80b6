import { type Choice, type Step, stepsIn } from '../../engine/story/script/steps.ts';

/* Reads the words around links, which help to tell a footnote or a restart from an ordinary choice. */

const REACH = 60;

/** A link, with the nearest words on its line. */
export interface Phrase {
  before: string;
  choice: Choice;
  after: string;
}

/** Makes every space an ordinary one, since word processors leave no-break spaces. */
const spaced = (text: string) => text.replace(/[^\S\n]/g, ' ');

export function phrasesIn(script: Step[]): Phrase[] {
  const links: { choice: Choice; at: number }[] = [];
  const scripts = [script];
  let text = '';
  function read(steps: Step[] = []): void {
    for (const step of steps) {
      if (typeof step === 'string') text += spaced(step);
      else if (step.do === 'print') text += 'something';
      else if (step.do === 'offer') {
        links.push({ choice: step.choice, at: text.length });
        text += '\ufff9';
        // What a link reveals is no part of its sentence.
        if (step.choice.script) scripts.push(step.choice.script);
      } else if ('steps' in step) {
        read(step.steps);
        if (step.do === 'branch') read(step.otherwise);
      }
    }
  }
  for (const steps of scripts) read([...steps, '\n']);
  return links.map(({ choice, at }) => ({
    before: text.slice(Math.max(0, at - REACH), at).replace(/.*\n/s, ''),
    choice,
    after: text.slice(at + 1, at + REACH).replace(/\n.*/s, ''),
  }));
}

const FAREWELL = /\b(the end(?! of)|ending|game over|you (died?|are dead|lose|lost|win|won))\b|^\W*(end|fin|fim)\W*$/im;

/** Whether a passage's text says that the story is over, as "The end" does. */
export const saysEnd = (steps: Step[]) =>
  [...stepsIn(steps)].some((step) => typeof step === 'string' && FAREWELL.test(spaced(step)));
