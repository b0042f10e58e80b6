import { unescape as percentDecode } from 'node:querystring';
import type { Settings } from './settings.ts';

function passwordsIn(address = ''): (string | null | undefined)[] {
  const url = URL.parse(address);
  const password = url?.password ?? '';
  // A password with a bare / ? or # is taken for a host, a port or a database, and errors name those.
  const [, typed = ''] = /^\w+:\/\/[^:/]*:(.*)@/.exec(address) ?? [];
  const pieces = /[/?#]/.test(typed) ? [typed, ...typed.split(/[@:/?#]/)] : [];
  return [password, percentDecode(password), url?.searchParams.get('password'), ...pieces];
}

/** Gives a function that takes the token and any password out of a library's or a server's words. */
export function hidingSecretsOf({ DISCORD_TOKEN, DATABASE_URL, DISCORD_API_URL }: Settings) {
  const secrets = [DISCORD_TOKEN, ...passwordsIn(DATABASE_URL), ...passwordsIn(DISCORD_API_URL)]
    .flatMap((secret) => secret || [])
    // One may be part of another.
    .sort((a, b) => b.length - a.length);
  return (text = '') => secrets.reduce((hidden, secret) => hidden.replaceAll(secret, '[hidden]'), text);
}
