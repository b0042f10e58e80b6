import { type Action, fieldsByType } from './actions.ts';

/** All that a control means. Nothing is kept in memory for it, so it works after any number of restarts. */
export interface Control {
  ownerId: string;
  action: Action;
}

const SHAPE = /^(\d{1,20}):(\w+):(\[.*\])\d{1,2}$/;

/** `1234:buy:["gold",5]0`. The final slot number keeps two controls with one meaning distinct within a message. */
export function toCustomId({ ownerId, action }: Control, slot = 0): string {
  const args: Record<string, unknown> = action;
  const values = Object.keys(fieldsByType.get(action.type) ?? {}).map((name) => args[name]);
  return `${ownerId}:${action.type}:${JSON.stringify(values)}${slot}`;
}

/** Whether a control could carry this action, for any owner and slot, within Discord's 100 characters. */
export const fitsControl = (action: Action) => toCustomId({ ownerId: '9'.repeat(20), action }, 99).length <= 100;

/** Undefined for anything that this version would not have written. */
export function fromCustomId(customId: string): Control | undefined {
  const [, ownerId, type = '', json = ''] = SHAPE.exec(customId) ?? [];
  const fields = fieldsByType.get(type);
  if (!ownerId || !fields) return undefined;
  try {
    const values: unknown[] = JSON.parse(json);
    const args = Object.entries(fields).map(([name, schema], index) => [name, schema.parse(values[index])]);
    return values.length <= args.length ? { ownerId, action: { type, ...Object.fromEntries(args) } } : undefined;
  } catch {
    return undefined;
  }
}
