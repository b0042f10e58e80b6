import type { Action } from '../../engine/core/action.ts';
import type { Registry } from '../kit/registry.ts';

/** All that a control means. Nothing is kept in memory for it, so it works after any number of restarts. */
export interface Control {
  ownerId: string;
  action: Action;
  /** The pressed message stays as it is. */
  beside?: boolean | undefined;
}

const SHAPE = /^(\d{1,20}):(\w+):(\[.*\])\d{1,2}(\+?)$/;

/**
 * `1234:buy:["gold",5]0`. The slot number keeps two controls with one meaning distinct within a message, and a plus sign
 * after it means `beside`.
 */
export function toCustomId({ ownerId, action, beside }: Control, registry: Registry, slot = 0): string {
  const values = Object.keys(registry.handlerOf(action).fields).map((name) => action[name]);
  return `${ownerId}:${action.type}:${JSON.stringify(values)}${slot}${beside ? '+' : ''}`;
}

/** Whether a control could carry this action, for any owner and slot, within Discord's 100 characters. */
export const fitsControl = (action: Action, registry: Registry) =>
  toCustomId({ ownerId: '9'.repeat(20), action }, registry, 99).length <= 100;

/** Undefined for anything that this version would not have written. */
export function fromCustomId(customId: string, registry: Registry): Control | undefined {
  const [, ownerId, type = '', json = '', beside] = SHAPE.exec(customId) ?? [];
  const fields = registry.actions.get(type)?.fields;
  if (!ownerId || !fields) return undefined;
  try {
    const values: unknown[] = JSON.parse(json);
    const args = Object.entries(fields).map(([name, schema], index) => [name, schema.parse(values[index])]);
    return values.length <= args.length
      ? { ownerId, action: { type, ...Object.fromEntries(args) }, beside: beside === '+' }
      : undefined;
  } catch {
    return undefined;
  }
}
