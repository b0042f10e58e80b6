import type { Action, Fields } from '../../engine/core/action.ts';

/** All that a control means. Nothing is kept in memory for it, so it works after any number of restarts. */
export interface Control {
  ownerId: string;
  action: Action;
  /** The pressed message stays as it is. */
  beside?: boolean | undefined;
}

/** The registry, as far as it gives the order of each action's arguments. */
interface Actions {
  actions: ReadonlyMap<string, { fields: Fields }>;
  handlerOf(action: Action): { fields: Fields };
}

const SHAPE = /^(\d{1,20}):(\w+):(\[.*\])\d{1,2}(\+?)$/;

/**
 * `1234:buy:["gold",5]0`. The slot number keeps two controls with one meaning distinct within a message, and a plus sign
 * after it means `beside`.
 */
export function toCustomId({ ownerId, action, beside }: Control, registry: Actions, slot = 0): string {
  const values = Object.keys(registry.handlerOf(action).fields).map((name) => action[name]);
  return `${ownerId}:${action.type}:${JSON.stringify(values)}${slot}${beside ? '+' : ''}`;
}

/** Undefined for anything that this version would not have written. */
export function fromCustomId(customId: string, registry: Actions): Control | undefined {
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
