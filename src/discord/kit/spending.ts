import type { Action } from '../../engine/core/action.ts';
import type { Button, Scene } from './screen.ts';

/** The one way to offer an action that spends. There is no button for one that could only be refused. */
export function spendButton(scene: Scene, action: Action): Button | false {
  const offer = scene.registry.offerOf(scene, action);
  return 'action' in offer && offer;
}
