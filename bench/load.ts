import { MessageFlags } from 'discord.js';
import type { Actor, Exchange } from '../src/loopback/types.ts';

export const IN_FLIGHT = 64;
export const SERVER = '900000000000000001';

export const actor = (index: number): Actor => ({
  id: String(800_000_000_000_000_000n + BigInt(index)),
  name: `Player ${index}`,
  guildId: SERVER,
});

export interface Measurement {
  perSecond: number;
  callsEach: number;
}

/** Sends `count` interactions, 64 at a time. A refusal is cheap, so it spoils the run instead of counting. */
export async function drive(count: number, send: (index: number) => Exchange): Promise<Measurement> {
  let next = 0;
  let calls = 0;
  const started = performance.now();
  const lane = async () => {
    while (next < count) {
      const exchange = send(next++);
      const answer = await exchange.answer;
      if (!('message' in answer) || answer.message.flags & MessageFlags.Ephemeral) {
        throw new Error(`Not a result: ${JSON.stringify(answer)}`);
      }
      calls += exchange.calls;
    }
  };
  await Promise.all(Array.from({ length: IN_FLIGHT }, lane));
  return { perSecond: (count / (performance.now() - started)) * 1000, callsEach: calls / count };
}
