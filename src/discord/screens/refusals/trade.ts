import { MAX_OFFERS } from '../../../engine/trade.ts';
import { countdown, mention } from '../../text.ts';
import { sorry } from '../parts.ts';
import { OFFERS } from '../trade.ts';
import type { Explainers } from './explainer.ts';

export const trade = {
  'own-offer': () => sorry('🤝 You drive a hard bargain, but so do you. Pick somebody else.'),
  'too-new-to-give': ({ readyAt }) =>
    sorry(
      `🤝 Your save was too new to give anything away, though it can accept gifts.\n-# Old enough: ${countdown(readyAt)}`,
    ),
  'too-many-offers': () => sorry(`🤝 You have ${MAX_OFFERS} offers open. Withdraw one first.`, OFFERS),
  'too-many-pings': () => sorry('🤝 You have made a great many offers that nobody has answered. Give them an hour.'),
  'not-your-offer': ({ to }) => sorry(`🤝 Only ${mention(to)} can answer that offer.`, OFFERS),
  'offer-uncovered': () => sorry('🤝 They no longer have what they offered, so nothing moved.'),
} satisfies Partial<Explainers>;
