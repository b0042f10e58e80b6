import type { Action } from '../../engine/core/action.ts';
import type { Command } from '../reading/command.ts';
import type { ActionHandler, RefusalHandler } from './handlers.ts';

/** Every command, and every action and refusal that their features list. */
export class Registry {
  readonly commands: ReadonlyMap<string, Command>;
  readonly actions: ReadonlyMap<string, ActionHandler>;
  readonly refusals: ReadonlyMap<string, RefusalHandler>;

  constructor(commands: readonly Command[]) {
    const handlers = [...new Set(commands.flatMap(({ screens }) => screens))];
    this.commands = byName(commands, ({ name }) => name);
    this.actions = byName(
      handlers.filter((each) => each.kind !== 'refusal'),
      ({ type }) => type,
    );
    this.refusals = byName(
      handlers.filter((each) => each.kind === 'refusal'),
      ({ code }) => code,
    );
  }

  handlerOf({ type }: Action): ActionHandler {
    const handler = this.actions.get(type);
    if (!handler) throw new Error(`No command's screens list the action "${type}"`);
    return handler;
  }
}

function byName<Entry>(entries: readonly Entry[], nameOf: (entry: Entry) => string): Map<string, Entry> {
  const named = new Map<string, Entry>();
  for (const entry of entries) {
    if (named.has(nameOf(entry))) throw new Error(`The name "${nameOf(entry)}" is taken twice`);
    named.set(nameOf(entry), entry);
  }
  return named;
}
