import type { Refusal } from '../../../engine/refusal.ts';
import type { Scene, Screen } from '../../screen.ts';
import { outdated } from '../failures.ts';
import { sorry } from '../parts.ts';
import { character } from './character.ts';
import type { Explainers, RefusalOf } from './explainer.ts';
import { potions } from './potions.ts';
import { progress } from './progress.ts';
import { stories } from './stories.ts';
import { trade } from './trade.ts';

const explainers: Explainers = {
  outdated: () => outdated,
  'too-late': () => sorry('⏳ That arrived after newer actions of yours, so it was skipped. Nothing was spent.'),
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
