import { type Document, isDocument, isMap, isNode, isSeq, LineCounter, type Pair, type YAMLMap } from 'yaml';
import type { z } from 'zod';
import { LIMITS } from '../limits.ts';
import type { Problem } from '../stages.ts';
import { misreadings } from './misreadings.ts';
import { parseYaml, type Slip } from './parse.ts';
import type { Fault } from './schema.ts';

/** The longest that a message can be. It may quote a word of the file, which could be megabytes long. */
const MESSAGE_LENGTH = 400;
const SHAPES: Record<string, string> = {
  string: 'plain text (put it in quotes)',
  array: 'a list, each entry after a "- "',
};

const abridged = (message: string) =>
  message.length > MESSAGE_LENGTH
    ? `${message.slice(0, MESSAGE_LENGTH / 2)}…${message.slice(-MESSAGE_LENGTH / 2)}`.toWellFormed()
    : message;

/** A story's YAML, which can say on what line anything is. */
export class ParsedYaml {
  /** What keeps the text from being read as it was meant. */
  readonly slips: Slip[];
  readonly #lines = new LineCounter();
  readonly #document: Document | undefined;
  readonly #pairsByKey = new Map<YAMLMap, Map<string, Pair>>();

  constructor(text: string) {
    for (const { index } of text.matchAll(/(?<=^|\n)/g)) this.#lines.addNewLine(index);
    const parsed = parseYaml(text);
    this.#document = isDocument(parsed) ? parsed : undefined;
    this.slips = isDocument(parsed) ? misreadings(parsed.contents, text) : [parsed];
  }

  value(): unknown {
    return this.#document?.toJS();
  }

  /** Gives faults their line numbers, in order, up to the number that one check reports. */
  locate(faults: (Fault | Slip)[]): Problem[] {
    return faults
      .slice(0, LIMITS.problems)
      .map((fault) => ({
        line: this.#lines.linePos('path' in fault ? this.#offsetOf(fault.path) : fault.offset).line,
        message: abridged(fault.message),
      }))
      .sort((a, b) => a.line - b.line);
  }

  #offsetOf(path: Fault['path']): number {
    let node: unknown = this.#document?.contents;
    let offset = 0;
    for (const step of path) {
      const pair = isMap(node) && this.#pairsOf(node).get(String(step).toLowerCase());
      const found = pair ? pair.key : isSeq(node) && node.items[Number(step)];
      if (!isNode(found)) break;
      offset = found.range?.[0] ?? offset;
      node = pair ? pair.value : found;
    }
    return offset;
  }

  #pairsOf(map: YAMLMap): Map<string, Pair> {
    const pairs = this.#pairsByKey.get(map) ?? new Map(map.items.map((pair) => [String(pair.key).toLowerCase(), pair]));
    this.#pairsByKey.set(map, pairs);
    return pairs;
  }
}

/** Puts a schema's complaint in an author's terms. */
export function faultsOf(issue: z.core.$ZodIssue): Fault[] {
  const { path } = issue;
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({ path: [...path, key], message: `Unknown key "${key}".` }));
  }
  const key = path.findLast((step) => typeof step === 'string');
  const subject = key === undefined ? 'The file' : `${typeof path.at(-1) === 'number' ? 'An entry of ' : ''}"${key}"`;
  if (issue.code !== 'invalid_type') return [{ path, message: `${subject} ${issue.message}.` }];
  const shape = SHAPES[issue.expected] ?? 'indented lines of "key: value"';
  return [{ path, message: `${subject} ${issue.input === undefined ? 'is missing' : `must be ${shape}`}.` }];
}
