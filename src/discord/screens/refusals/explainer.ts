import type { Refusal } from '../../../engine/refusal.ts';
import type { Scene, Screen } from '../../screen.ts';

export type RefusalOf<Code> = Extract<Refusal, { code: Code }>;

/** For each refusal, a screen that says why not and offers the way forward. */
export type Explainers = { [Code in Refusal['code']]: (refusal: RefusalOf<Code>, scene: Scene) => Screen };
