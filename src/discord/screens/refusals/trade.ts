import { MAX_OFFERS } from '../../../engine/trade.ts';
import { countdown, mention } from '../../text.ts';
import { sorry } from '../parts.ts';
import { OFFERS } from '../trade.ts';
import type { Explainers } from './explainer.ts';

export const trade = {
  'own-offer': () => sorry('🤝 You drive a hard bargain, but so do you. Pick somebody else.'),
  'too-new-to-give': ({ readyAt }) =>
    sorry(`🤝 Your save is too new to give anything away; it can ${countdown(readyAt)}. You can accept gifts already.`),
  'too-many-offers': () => sorry(`🤝 You have ${MAX_OFFERS} offers open. Withdraw one first.`, OFFERS),
  'offer-gone': () =>
    sorry('🤝 That offer has expired, or was already answered or withdrawn. This press moved nothing.'),
  'not-your-offer': ({ to }) => sorry(`🤝 Only ${mention(to)} can answer that offer.`, OFFERS),
  'offer-uncovered': () => sorry('🤝 They no longer have what they offered, so nothing moved.'),
} satisfies Partial<Explainers>;
