import type { Refusal } from '../../../engine/refusal.ts';
import type { Scene, Screen } from '../../screen.ts';
import { outdated } from '../failures.ts';
import { character } from './character.ts';
import type { Explainers, RefusalOf } from './explainer.ts';
import { potions } from './potions.ts';
import { progress } from './progress.ts';
import { stories } from './stories.ts';
import { trade } from './trade.ts';

const explainers: Explainers = {
  outdated: () => outdated,
  ...potions,
  ...stories,
  ...character,
  ...progress,
  ...trade,
};

export function refusalScreen<Code extends Refusal['code']>(
  refusal: RefusalOf<Code> & { code: Code },
  scene: Scene,
): Screen {
  return explainers[refusal.code](refusal, scene);
}
