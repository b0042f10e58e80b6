import { within } from '../../within.ts';

/** Longer than Discord's limit on one channel can make a request wait. */
export const PATIENCE_MS = 7000;

export class NoAnswer extends Error {}

/** Gives up on work that hangs. The work itself goes on until the process ends. */
export async function inTime<Result>(ms: number, work: Promise<Result>): Promise<Result> {
  const done = await within(
    ms,
    work.then((result) => ({ result })),
    undefined,
  );
  if (!done) throw new NoAnswer(`no answer in ${ms / 1000} seconds`);
  return done.result;
}
