import { z } from 'zod';
import { count } from '../core/count.ts';
import type { Index, Kind, Records, Update } from '../core/records.ts';
import { deleting, NAMES_NOBODY, saving, timeKey } from '../core/records.ts';
import { isPlayChannel } from '../server/admission.ts';
import { addressSchema } from './address.ts';

const postSchema = z.strictObject({
  /** The key of its message, so that one message is owed once however often it changes. */
  id: z.string(),
  address: addressSchema,
  /** A view, which is drawn as the message is sent. So no sentence is stored, and nothing stale goes out. */
  view: z.looseObject({ type: z.string() }),
  ownerId: z.string(),
  /** With no message to edit, it is posted as a new one. */
  mayBeNew: z.boolean(),
  /** Any other is part of play, and is not posted in a channel that they have closed to that. */
  isForManagers: z.boolean().optional(),
  dueAt: count,
  tries: count,
});

export type Post = z.infer<typeof postSchema>;

export const owedIndex: Index<Post> = {
  name: 'owed',
  version: '1',
  keys: ({ dueAt, address }) => [`${timeKey(dueAt)}:${address.serverId ?? 0}:${address.channelId ?? 0}`],
};

/** A message that the bot owes a channel. It is saved with the change that it shows, and kept until Discord has it. */
export const posts: Kind<Post> = {
  name: 'post',
  schema: postSchema,
  indexes: [owedIndex],
  isDisposable: true,
  ...NAMES_NOBODY,
};

export const owing = (post: Omit<Post, 'dueAt' | 'tries'>, now: number) =>
  saving(posts, { ...post, dueAt: now, tries: 0 });

export const mayPostAnew = ({ mayBeNew, isForManagers, address }: Post, records: Records) =>
  mayBeNew && (isForManagers || isPlayChannel({ ...address, records }));

const RETRY_MS = { first: 10_000, longest: 60_000 };

/** A post as one attempt takes it. If that attempt fails or its process dies, it falls due again by itself. */
export const attempted = (post: Post, now: number): Post => ({
  ...post,
  dueAt: now + Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** post.tries),
  tries: post.tries + 1,
});

/** Ends an attempt. If the message has been owed again meanwhile, that stands, and now knows which message to edit. */
export function settled(attempt: Post, messageId: string | undefined, records: Records): Update[] {
  const post = records.get(posts, attempt.id);
  if (!post || (post.tries === attempt.tries && post.dueAt === attempt.dueAt)) return [deleting(posts, attempt.id)];
  return messageId && !post.address.messageId
    ? [saving(posts, { ...post, address: { ...post.address, messageId } })]
    : [];
}
