import type { Action } from '../../engine/core/action.ts';
import { attempt, type Refusal } from '../../engine/core/refusal.ts';
import type { Registry } from './registry.ts';
import type { Button, Scene } from './screen.ts';

/** The button for an action that spends, or why it would be refused. Rules are pure, so a dry run tells which. */
export function offerToSpend(scene: Scene, action: Action): Button | { refusal: Refusal } {
  const handler = scene.registry.handlerOf(action);
  if (handler.kind !== 'rule' || !handler.spendButton) throw new Error(`"${action.type}" has no spendButton`);
  const outcome = attempt(() =>
    handler.run(scene.player, action, { ...scene, ownerId: scene.player.id, random: () => 0 }),
  );
  return 'event' in outcome ? handler.spendButton(scene, outcome.event, action) : outcome;
}

/** The one way to offer an action that spends. There is no button for one that could only be refused. */
export function spendButton(scene: Scene, action: Action): Button | false {
  const offer = offerToSpend(scene, action);
  return 'action' in offer && offer;
}

export function isSpending(action: Action, registry: Registry): boolean {
  const handler = registry.handlerOf(action);
  return handler.kind === 'rule' && handler.spendButton !== undefined;
}
