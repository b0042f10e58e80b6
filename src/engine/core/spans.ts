import { z } from 'zod';
import { count } from './count.ts';
import { sum } from './sum.ts';

/** Stretches of time, each from its start to its end, in order and apart. */
export const spansSchema = z.array(z.tuple([count, count]));
export type Spans = z.infer<typeof spansSchema>;

export function union(some: Spans, others: Spans): Spans {
  const all: Spans = [];
  for (const [from, to] of [...some, ...others].sort(([a], [b]) => a - b)) {
    const last = all.at(-1);
    if (last && from <= last[1]) last[1] = Math.max(last[1], to);
    else if (from < to) all.push([from, to]);
  }
  return all;
}

const lengthOf = (spans: Spans) => sum(spans.map(([from, to]) => to - from));

/** How much of some time lies outside another. */
export const lengthBeyond = (spans: Spans, others: Spans) => lengthOf(union(spans, others)) - lengthOf(others);

/** Closes the shortest gaps, so that no more than this many spans are left. */
export function coarsened(spans: Spans, most: number): Spans {
  const gaps: Spans = spans.slice(1).map(([next], index) => [spans[index]?.[1] ?? next, next]);
  return union(spans, gaps.sort((a, b) => lengthOf([b]) - lengthOf([a])).slice(most - 1));
}
