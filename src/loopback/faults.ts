import type { Intercept } from './loopback.ts';

/** A 429 with the headers that Discord sends. The request has no effect. */
export const rateLimited =
  (seconds: number): Intercept =>
  () => ({
    status: 429,
    headers: { 'retry-after': String(seconds), 'x-ratelimit-scope': 'user' },
    body: { message: 'You are being rate limited.', retry_after: seconds, global: false },
  });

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
