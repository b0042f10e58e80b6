import { z } from 'zod';
import { count } from '../core/count.ts';
import type { Kind, Records } from '../core/records.ts';
import { NOBODY } from '../player.ts';

const reportSchema = z.strictObject({
  /** Names what is reported, so that a second report of it joins the first. */
  key: z.string(),
  at: count,
  /** The id of a story on the shelf, or of a tale that is being played. */
  source: z.string(),
  /** Null if it is the whole story. */
  line: count.nullable(),
  authorId: z.string(),
  /** The line, or the story's title and the passage that was showing. A copy, since a game's record soon goes. */
  text: z.string(),
  reporters: z.array(z.string()),
});

const inboxSchema = z.strictObject({
  id: z.string(),
  /** Those that are open, the oldest first. */
  reports: z.array(reportSchema),
  /** The keys of what the managers have let stand, the latest last. */
  dismissed: z.array(z.string()),
  /** When the latest announcement was due, or will be. */
  announcedAt: count,
});

export type Report = z.infer<typeof reportSchema>;
export type Inbox = z.infer<typeof inboxSchema>;

/** How many may be open at once. A barred member can still report, but can't keep the managers busy. */
export const MAX_OPEN = { server: 50, member: 5, barred: 1 };

/** A report outlasts its sender's data. Only a few do, or deleting that would be a way round the limit. */
function withoutMember(reports: Report[], userId: string): Report[] {
  const rest = reports
    .filter(({ authorId }) => authorId !== userId)
    .map((report) => ({ ...report, reporters: report.reporters.filter((id) => id !== userId) }));
  const surplus = rest.filter(({ reporters }) => reporters.length === 0).slice(MAX_OPEN.member);
  return rest.filter((report) => !surplus.includes(report));
}

/** What one server's members have reported to its managers. */
export const inboxes: Kind<Inbox> = {
  name: 'inbox',
  schema: inboxSchema,
  people: ({ reports }) =>
    reports.flatMap(({ authorId, reporters }) => [authorId, ...reporters]).filter((id) => id !== NOBODY),
  // Neither side learns who the other is.
  export: ({ id: server, reports }, userId) => ({
    reportsOfYourWriting: reports
      .filter(({ authorId }) => authorId === userId)
      .map(({ source, line, text }) => ({ server, source, line, text })),
    reportsByYou: reports
      .filter(({ reporters }) => reporters.includes(userId))
      .map(({ source, line }) => ({ server, source, line })),
  }),
  forget: (inbox, userId) => ({ ...inbox, reports: withoutMember(inbox.reports, userId) }),
};

export const inboxOf = (id: string, records: Records): Inbox =>
  records.get(inboxes, id) ?? { id, reports: [], dismissed: [], announcedAt: 0 };

/** For a count. A damaged inbox has none, so that the panel still opens. */
export const reportsIn = (serverId: string, records: Records) =>
  records.getReadable(inboxes, [serverId])[0]?.reports ?? [];
