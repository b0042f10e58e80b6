import type { Action } from '../../engine/core/action.ts';
import type { Refusal } from '../../engine/core/refusal.ts';
import { attempt } from '../../engine/core/refusal.ts';
import type { Command } from '../reading/command.ts';
import { toCustomId } from '../reading/custom-id.ts';
import type { ActionHandler, RefusalHandler } from './handlers.ts';
import type { Button, Scene, Screen } from './screen.ts';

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

  /** Rules are pure, so a dry run tells what an action would spend. */
  offerOf(scene: Scene, action: Action): Button | { refusal: Refusal } {
    const handler = this.handlerOf(action);
    if (handler.kind !== 'rule' || !handler.spendButton) throw new Error(`"${action.type}" has no spendButton`);
    const outcome = attempt(() =>
      handler.run(scene.player, action, { ...scene, ownerId: scene.player.id, random: () => 0 }),
    );
    return 'event' in outcome ? handler.spendButton(scene, outcome.event, action) : outcome;
  }

  viewOf(scene: Scene, view: Action): Screen {
    const handler = this.handlerOf(view);
    if (handler.kind !== 'view') throw new Error(`"${view.type}" is not a view`);
    return handler.draw(scene, view);
  }

  isSpending(action: Action): boolean {
    const handler = this.handlerOf(action);
    return handler.kind === 'rule' && handler.spendButton !== undefined;
  }

  fitsControl(action: Action): boolean {
    return toCustomId({ ownerId: '9'.repeat(20), action }, this, 99).length <= 100;
  }

  screenFor(scene: Scene, refusal: Refusal): Screen | undefined {
    return this.refusals.get(refusal.code)?.draw(scene, refusal);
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
