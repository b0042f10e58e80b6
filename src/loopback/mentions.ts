import { demand, flatten, sized } from './limits.ts';
import type { AllowedMentions, Message } from './types.ts';

/** Who is pinged when the bot does not say. */
export const IN_REPLIES: AllowedMentions = { parse: ['users'] };
export const IN_POSTS: AllowedMentions = { parse: ['users', 'roles', 'everyone'] };

const MENTION = /(?<!\\)<@([!&]?)(\d+)>|@everyone|@here/g;

export function checkMentions(allowed: AllowedMentions): void {
  for (const kind of ['users', 'roles'] as const) {
    sized(allowed[kind], 0, 100, `allowed_mentions.${kind}`);
    demand(!(allowed[kind]?.length && allowed.parse?.includes(kind)), `${kind} cannot be both parsed and listed`);
  }
}

export function pingsOf(message: Message, allowed: AllowedMentions): string[] {
  const { parse = [], users, roles } = allowed;
  if (!parse.length && !users?.length && !roles?.length) return [];
  const text = [message, ...flatten(message.components)].map(({ content }) => content).join('\n');
  const pings = new Set<string>();
  for (const [, mark, id] of text.matchAll(MENTION)) {
    const kind = mark === '&' ? 'roles' : 'users';
    if (id ? parse.includes(kind) || allowed[kind]?.includes(id) : parse.includes('everyone'))
      pings.add(id ?? 'everyone');
  }
  return [...pings];
}
