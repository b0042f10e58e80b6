import { z } from 'zod';
import type { Identified, Kind, MoveTo } from '../engine/core/records.ts';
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

function schemaOf(kind: Kind): z.ZodType<Identified> {
  const schema = compiledSchemas.get(kind) ?? z.compile(kind.schema);
  compiledSchemas.set(kind, schema);
  return schema;
}

/** Throws unless the value fits its kind. Parsing says what is wrong, but it also makes a copy, so it comes second. */
export function validate(kind: Kind, value: Identified | undefined): Identified {
  const schema = schemaOf(kind);
  return value && schema.validate(value) ? value : schema.parse(value);
}

export const latestVersion = ({ migrations = [] }: Kind) => migrations.length + 1;

/** An old save whose parts now belong in other records. It can be read once `upgrade.ts` has moved them. */
export class NotUpgraded {
  readonly id: string;

  constructor(id: string) {
    this.id = id;
  }
}

/** The record in today's format. A damaged one of a disposable kind is as good as none. */
export function decode(kind: Kind, id: string, text: string, moveTo?: MoveTo): Identified | undefined {
  const latest = latestVersion(kind);
  const refuseToMove = () => {
    throw new NotUpgraded(id);
  };
  try {
    const { version, ...stored } = entrySchema.parse(JSON.parse(text)).value;
    if (version > latest) throw new UnreadableRecord(keyOf(kind, id), 'newer', `version ${version}, not ${latest}`);
    const steps = kind.migrations?.slice(version - 1) ?? [];
    const value = schemaOf(kind).parse(
      steps.reduce<object>((older, step) => step(older, moveTo ?? refuseToMove), stored),
    );
    if (value.id !== id) throw new Error(`it belongs to ${value.id}`);
    return value;
  } catch (error) {
    if (error instanceof UnreadableRecord || error instanceof NotUpgraded) throw error;
    if (kind.isDisposable) return undefined;
    const detail = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new UnreadableRecord(keyOf(kind, id), 'damaged', detail);
  }
}

export const encode = (kind: Kind, value: Identified) =>
  JSON.stringify({ value: { version: latestVersion(kind), ...value } });
