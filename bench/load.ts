import { REFUSAL_COLOUR } from '../src/discord/kit/refusals.ts';
import { flatten } from '../src/loopback/limits.ts';
import type { Actor, Answer, Exchange } from '../src/loopback/types.ts';

export const IN_FLIGHT = 64;
export const serverId = (index: number) => String(900_000_000_000_000_000n + BigInt(index));

export const actor = (index: number): Actor => ({
  id: String(800_000_000_000_000_000n + BigInt(index)),
  name: `Player ${index}`,
  guildId: serverId(0),
});

export interface Measurement {
  /** Wall-clock microseconds for each, with 64 in flight. */
  micros: number;
  callsEach: number;
  /** The share of answers that uploaded a picture. */
  pictures: number;
}

export const textOf = (answer: Answer) =>
  'message' in answer
    ? flatten(answer.message.components)
        .flatMap(({ content }) => content ?? [])
        .join('\n')
    : answer.kind;

export const isResult = (answer: Answer) =>
  'message' in answer ? answer.message.components[0]?.accent_color !== REFUSAL_COLOUR : answer.kind !== 'unanswered';

export const inLanes = (lane: (index: number) => Promise<void>) =>
  Promise.all(Array.from({ length: IN_FLIGHT }, (_, index) => lane(index)));

/** Sends `count` interactions, 64 at a time. A refusal is cheap, so it spoils the run instead of counting. */
export async function drive(count: number, send: (index: number, lane: number) => Exchange): Promise<Measurement> {
  let [next, calls, pictures] = [0, 0, 0];
  const started = performance.now();
  await inLanes(async (lane) => {
    while (next < count) {
      const exchange = send(next++, lane);
      const answer = await exchange.answer;
      if (!isResult(answer)) throw new Error(`Not a result: ${textOf(answer)}`);
      calls += exchange.calls;
      if ('message' in answer && answer.message.files[0]?.type.startsWith('image/')) pictures++;
    }
  });
  return {
    micros: ((performance.now() - started) * 1000) / count,
    callsEach: calls / count,
    pictures: pictures / count,
  };
}

export function median<Run>(runs: Run[], by: (run: Run) => number): Run {
  const middle = runs.toSorted((a, b) => by(a) - by(b))[Math.floor(runs.length / 2)];
  if (middle === undefined) throw new Error('There were no runs');
  return middle;
}
