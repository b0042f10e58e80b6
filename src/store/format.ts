import { z } from 'zod';
import type { Identified, Kind, Update } from '../engine/core/records.ts';
import { messageOf } from '../host-error.ts';

export const keyOf = ({ name }: Kind, id: string) => `${name}:${id}`;

export class UnreadableRecord extends Error {
  readonly key: string;
  readonly reason: 'damaged' | 'newer';

  constructor(key: string, reason: 'damaged' | 'newer', detail: string) {
    super(`The record ${key} is ${reason}: ${detail}`);
    this.key = key;
    this.reason = reason;
  }
}

export const isDamaged = (error: unknown): error is UnreadableRecord =>
  error instanceof UnreadableRecord && error.reason === 'damaged';

// The outer object is keyv's own envelope, so that any keyv client can read a record.
const entrySchema = z.compile(z.object({ value: z.looseObject({ version: z.int().positive() }) }));

// Every action checks a record on the way in and on the way out, and compiled, that is six times faster.
const compiledSchemas = new WeakMap<Kind, z.ZodType<Identified>>();

export function validate(kind: Kind, value: unknown): Identified {
  const schema = compiledSchemas.get(kind) ?? z.compile(kind.schema);
  compiledSchemas.set(kind, schema);
  return schema.parse(value);
}

const latestVersion = ({ migrations = [] }: Kind) => migrations.length + 1;

/** The record in today's format, and any parts that a migration has moved out of it. */
export function decode(kind: Kind, id: string, text: string): { value: Identified | undefined; moved: Update[] } {
  const latest = latestVersion(kind);
  try {
    const { version, ...stored } = entrySchema.parse(JSON.parse(text)).value;
    if (version > latest) throw new UnreadableRecord(keyOf(kind, id), 'newer', `version ${version}, not ${latest}`);
    const moved: Update[] = [];
    const steps = kind.migrations?.slice(version - 1) ?? [];
    const value = validate(
      kind,
      steps.reduce<object>((older, step) => step(older, (update) => moved.push(update)), stored),
    );
    if (value.id !== id) throw new Error(`it belongs to ${value.id}`);
    return { value, moved };
  } catch (error) {
    if (error instanceof UnreadableRecord) throw error;
    if (kind.isDisposable) return { value: undefined, moved: [] };
    const detail = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new UnreadableRecord(keyOf(kind, id), 'damaged', detail);
  }
}

export const encode = (kind: Kind, value: Identified) =>
  JSON.stringify({ value: { version: latestVersion(kind), ...value } });
