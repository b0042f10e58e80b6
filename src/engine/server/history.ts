import { z } from 'zod';
import { count } from '../core/count.ts';
import { type Kind, saving, type Update } from '../core/records.ts';
import type { Context } from '../core/rule.ts';
import { MEASURES } from './settings.ts';

const CHANGES_KEPT = 100;

/** `by` and `member` are null for somebody who has since deleted their data, and `by` also for the host. */
const changeSchema = z.strictObject({
  at: count,
  by: z.string().nullable(),
  setting: z.enum([
    'channels',
    'language',
    'nights',
    'filter',
    'words',
    'announcements',
    'line',
    'dismissed',
    ...MEASURES,
    'published',
    'declined',
    'removed',
    'removedByHost',
    'erased',
  ]),
  isOn: z.boolean(),
  member: z.string().nullable(),
  channels: z.array(z.string()),
  /** The title of `member`'s story. It is their data, and goes with them. */
  story: z.string().nullable(),
  locale: z.string().nullable(),
  /** How many words were added to the filter. */
  count: count.optional(),
});

export type SettingChange = z.infer<typeof changeSchema>;

const historySchema = z.strictObject({ id: z.string(), changes: z.array(changeSchema) });

const firstVersion = z.looseObject({ changes: z.array(z.looseObject({})) });

/** Version 1 did not say which story or language a line was about. */
function toVersion2(older: unknown) {
  const { changes, ...history } = firstVersion.parse(older);
  return { ...history, changes: changes.map((change) => ({ ...change, story: null, locale: null })) };
}

/** Who changed what, the newest first. It is apart from the settings, which every action reads. */
export const serverHistories: Kind<z.infer<typeof historySchema>> = {
  name: 'server-history',
  schema: historySchema,
  migrations: [toVersion2],
  people: ({ changes }) => changes.flatMap(({ by, member }) => [by, member].filter((id) => id !== null)),
  // Which manager it was, or which member, is that person's data.
  export: ({ id: server, changes }, userId) => ({
    serverChanges: changes
      .filter(({ by, member }) => userId === by || userId === member)
      .map(({ at, by, setting, isOn, member, story }) => ({
        server,
        at,
        setting,
        isOn,
        byYou: by === userId,
        ...(story && member === userId && { story }),
      })),
  }),
  forget(history, userId) {
    const other = (id: string | null) => (id === userId ? null : id);
    const changes = history.changes.map((change) => ({
      ...change,
      by: other(change.by),
      member: other(change.member),
      story: change.member === userId ? null : change.story,
    }));
    return { ...history, changes };
  },
};

/** What was done. The rest is given only where it has any. */
export type Noted = Pick<SettingChange, 'setting' | 'isOn'> & Partial<Omit<SettingChange, 'at' | 'by'>>;

/** Adds a line to a server's history, or else begins it again from the `earlier` lines given. */
export function noteChange(
  what: Noted,
  by: string | null,
  id: string,
  { records, now }: Pick<Context, 'records' | 'now'>,
  earlier = records.get(serverHistories, id)?.changes ?? [],
): Update {
  const change = { at: now, by, member: null, channels: [], story: null, locale: null, ...what };
  return saving(serverHistories, { id, changes: [change, ...earlier].slice(0, CHANGES_KEPT) });
}
