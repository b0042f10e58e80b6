import type { Action } from '../../engine/core/action.ts';
import { attempt } from '../../engine/core/refusal.ts';
import type { Registry } from './registry.ts';
import type { Button, Scene } from './screen.ts';

/**
 * The button for an action that spends, wherever it is offered. Rules are pure, so a dry run tells what it would spend.
 * There is no button for an action that could only be refused.
 */
export function spendButton(scene: Scene, action: Action): Button | false {
  const handler = scene.registry.handlerOf(action);
  if (handler.kind !== 'rule' || !handler.spendButton) throw new Error(`"${action.type}" has no spendButton`);
  const outcome = attempt(() =>
    handler.run(scene.player, action, { ...scene, ownerId: scene.player.id, random: () => 0 }),
  );
  return 'event' in outcome && handler.spendButton(scene, outcome.event, action);
}

export function isSpending(action: Action, registry: Registry): boolean {
  const handler = registry.handlerOf(action);
  return handler.kind === 'rule' && handler.spendButton !== undefined;
}
