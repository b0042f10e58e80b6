import { z } from 'zod';
import type { Definition } from '../loopback/commands.ts';
import type { Actor, Answer, Component } from '../loopback/types.ts';

const id = z.string();
const file = z.object({ name: z.string().max(255), base64: z.string() });
const values = z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.object({ id }), file]));

/** What the page asks. The ticket comes back with the outcome. */
export const requestSchema = z.object({
  ticket: z.number(),
  action: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('command'), line: z.string(), values }),
    z.object({ kind: z.literal('autocomplete'), line: z.string(), values, focused: z.string() }),
    z.object({
      kind: z.literal('press'),
      messageId: id,
      customId: id,
      picked: z.array(z.union([z.string(), z.object({ id })])).optional(),
    }),
    z.object({ kind: z.literal('submit'), fields: z.record(z.string(), z.string()) }),
    z.object({ kind: z.literal('dismiss'), messageId: id }),
    z.object({ kind: z.literal('skip'), by: z.enum(['minute', 'hour', 'day']) }),
  ]),
});

export type Action = z.infer<typeof requestSchema>['action'];

export type Values = Record<string, string | number>;

/** The page's own words for one player. */
export interface Words {
  /** The locale that they are in, which dates and numbers follow too. */
  locale: string;
  /** Fluent files. Whatever one lacks or gets wrong is taken from the next. */
  sources: string[];
}

/** Messages are not outcomes: they reach every page that may read them as events. */
export type Outcome =
  Exclude<Answer, { message: unknown }> | { kind: 'done' } | { kind: 'refused'; id: string; values?: Values };

export interface Server {
  id: string;
  name: string;
  managerId: string;
}

export interface Channel {
  id: string;
  name: string;
  guildId: string;
}

/** Everybody and everywhere in the playground. */
export interface Directory {
  players: Actor[];
  servers: Server[];
  channels: Channel[];
  /** All of Discord's, translated or not, so that a new translation can be tried at once. */
  locales: string[];
}

/** A message as one player sees it. */
export interface Post {
  id: string;
  sentAt: number;
  actor: Actor;
  command: string | undefined;
  ephemeral: boolean;
  thinking: boolean;
  pinged: boolean;
  content: string;
  components: Component[];
  /** Where to fetch each `attachment://` address. */
  files: Record<string, string>;
}

/** Discord's time, and how much of it has been skipped. */
export interface Time {
  now: number;
  aheadMs: number;
}

export type PageEvent =
  | {
      kind: 'hello';
      player: Actor;
      words: Words;
      channel: Channel;
      directory: Directory;
      commands: Definition[];
      posts: Post[];
      time: Time;
    }
  | { kind: 'time'; time: Time }
  | { kind: 'post'; post: Post }
  | { kind: 'delete'; id: string }
  | { kind: 'outcome'; ticket: number; outcome: Outcome };
