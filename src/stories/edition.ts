import { hash } from 'node:crypto';
import { fold } from '../engine/story/graph.ts';
import type { Choice, Step } from '../engine/story/script/steps.ts';

function withoutWords(key: string, value: unknown) {
  if (key === 'text' || key === 'label' || key === 'question') return undefined;
  const isScript = Array.isArray(value) && ['script', 'steps', 'otherwise'].includes(key);
  return isScript ? value.filter((step) => typeof step !== 'string') : value;
}

const effectOf = (choice: Choice) => ({
  ...choice,
  to: typeof choice.to === 'string' ? fold(choice.to) : choice.to,
  if: choice.if?.map(fold),
  unless: choice.unless?.map(fold),
  sets: choice.sets?.map(fold),
  clears: choice.clears?.map(fold),
  check: choice.check && { ...choice.check, fail: fold(choice.check.fail) },
});

/** A digest of what some choices do, and of any script that decides which are offered. Words play no part in it. */
export const editionOf = (choices: Choice[], script?: Step[]) =>
  hash('sha1', JSON.stringify([...choices.map(effectOf), ...(script ? [{ script }] : [])], withoutWords)).slice(0, 6);
