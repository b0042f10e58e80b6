import { AVATAR, JOURNAL, ORDERS, sorry } from '../parts.ts';
import type { Explainers } from './explainer.ts';

export const progress = {
  'avatar-changed': () =>
    sorry('🌟 Your rank or powers have changed since that screen, so this press did nothing.', AVATAR),
  'highest-rank': () => sorry('🌟 There is no higher rank, so you keep the potion.', AVATAR),
  'order-gone': () => sorry('📜 That order has been taken down, and nothing changed. There are new ones:', ORDERS),
  'order-filled': () => sorry('📜 You have filled that order today. Witches never pay twice.', ORDERS),
  'nothing-to-claim': () => sorry('🏅 You have claimed all that you have earned so far.', JOURNAL),
} satisfies Partial<Explainers>;
