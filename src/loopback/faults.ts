import type { Intercept } from './loopback.ts';
import { tooManyRequests } from './rate-limits.ts';

/** A 429 with the headers that Discord sends. The request has no effect. */
export const rateLimited =
  (seconds: number): Intercept =>
  () =>
    tooManyRequests(seconds, 'user');

/** The request takes effect only once `released` resolves, by when later ones may have overtaken it. */
export const hangingUntil =
  (released: Promise<unknown>): Intercept =>
  async (_request, proceed) => {
    await released;
    return proceed();
  };

/** The connection is closed before the request has any effect, as a kept-alive one can be. */
export const closed: Intercept = () => Promise.reject(new Error('Closed'));

/** Discord turns down what the request holds, as AutoMod or a ban on uploads does. */
export const refused =
  (code: number): Intercept =>
  () => ({ status: 400, body: { code, message: 'Refused' } });
