import { HostError } from '../host-error.ts';

/** JSON, with the controls that it would let through escaped too, since a terminal obeys them. */
export const toSafeJson = (value: unknown) =>
  JSON.stringify(value, null, 2).replace(
    /(?!\n)[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** A Discord id as the host typed or pasted it. `of` is spelt as in Discord's menu. */
export function idIn(typed: string, of: 'User' | 'Server'): string {
  const id = typed.trim().replace(/^<@!?(.*)>$/, '$1');
  if (/^[1-9]\d{0,19}$/.test(id)) return id;
  throw new HostError(
    `${toSafeJson(typed)} is not a ${of.toLowerCase()} id. That is a number: with Discord's Developer Mode on, choose Copy ${of} ID.`,
  );
}
