import { z } from 'zod';
import { type Player, playerSchema } from '../engine/player.ts';
import { messageOf } from '../host-error.ts';
import { toVersion2 } from './migrations.ts';

type Migration = (save: Record<string, unknown>) => Record<string, unknown>;

/**
 * To change the format, add a step here: the first turns version 1 into 2, the second 2 into 3, and so on.
 * A save is migrated as it is read, and stored in the new format when it next changes.
 */
const MIGRATIONS: Migration[] = [toVersion2];

export const keyOf = (userId: string) => `player:${userId}`;

export class UnreadableSave extends Error {
  readonly userId: string;
  readonly reason: 'damaged' | 'newer';

  constructor(userId: string, reason: 'damaged' | 'newer', detail: string) {
    super(`The save ${keyOf(userId)} is ${reason}: ${detail}`);
    this.userId = userId;
    this.reason = reason;
  }
}

// The outer object is keyv's own envelope, so that any keyv client can read a save.
const entrySchema = z.compile(z.object({ value: z.looseObject({ version: z.int().positive() }) }));

// Every action checks a save on the way in and on the way out, and compiled, that is six times faster.
const compiled = z.compile(playerSchema);
export const validate = (save: unknown): Player => compiled.parse(save);

export function decode(userId: string, text: string, migrations = MIGRATIONS): Player {
  const latest = migrations.length + 1;
  try {
    const { version, ...save } = entrySchema.parse(JSON.parse(text)).value;
    if (version > latest) throw new UnreadableSave(userId, 'newer', `version ${version}, not ${latest}`);
    const player = validate(migrations.slice(version - 1).reduce((older, step) => step(older), save));
    if (player.id !== userId) throw new Error(`it belongs to ${player.id}`);
    return player;
  } catch (error) {
    if (error instanceof UnreadableSave) throw error;
    const detail = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new UnreadableSave(userId, 'damaged', detail);
  }
}

export const encode = (player: Player) => JSON.stringify({ value: { version: MIGRATIONS.length + 1, ...player } });
