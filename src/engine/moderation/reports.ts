import { z } from 'zod';
import { count } from '../core/count.ts';
import { shorten } from '../core/markdown.ts';
import { saving, type Update } from '../core/records.ts';
import { refusal, refuse } from '../core/refusal.ts';
import { type Change, type Context, rule } from '../core/rule.ts';
import { NOBODY, type Player } from '../player.ts';
import { noteChange } from '../server/history.ts';
import { managedServer } from '../server/managing.ts';
import { isUnder } from '../server/settings.ts';
import type { Part, Story } from '../story/graph.ts';
import { entriesHere, shelvedHere, storyNotHere, storyOf } from '../story/shelf/finding.ts';
import { unpublish } from '../story/shelf/reviewing.ts';
import { wordsOf } from '../story/transcript.ts';
import { lineAt, removalOf } from '../tale/moderating.ts';
import { announcing } from './announcing.ts';
import { inboxes, inboxOf, MAX_OPEN, type Report } from './inboxes.ts';

const REPORTERS_KEPT = 10;
const DISMISSALS_KEPT = 200;
const TEXT_KEPT = 1000;

export const noManagers = refusal('no-managers');
export const noSuchLine = refusal('no-such-line');
export const tooManyReports = refusal<{ whose: 'server' | 'member'; most: number }>('too-many-reports');
export const reportClosed = refusal('report-closed');

export const reportingIn = ({ serverId }: Pick<Context, 'serverId'>) => serverId ?? refuse(noManagers());

export interface Reported {
  outcome: 'sent' | 'repeated' | 'dismissed';
}

function file(player: Player, what: Omit<Report, 'at' | 'reporters'>, context: Context): Change<Reported> {
  const inbox = inboxOf(reportingIn(context), context.records);
  const earlier = inbox.reports.find(({ key }) => key === what.key);
  if (inbox.dismissed.includes(what.key)) return { player, event: { outcome: 'dismissed' } };
  if (earlier?.reporters.includes(player.id)) return { player, event: { outcome: 'repeated' } };

  const event = { outcome: 'sent' } as const;
  if (earlier) {
    const joined = { ...earlier, reporters: [...earlier.reporters, player.id].slice(0, REPORTERS_KEPT) };
    const reports = inbox.reports.map((each) => (each === earlier ? joined : each));
    return { player, also: [saving(inboxes, { ...inbox, reports })], event };
  }
  const most = isUnder('barred', player.id, context) ? MAX_OPEN.barred : MAX_OPEN.member;
  const own = inbox.reports.filter(({ reporters }) => reporters[0] === player.id);
  if (own.length >= most) refuse(tooManyReports({ whose: 'member', most }));
  if (inbox.reports.length >= MAX_OPEN.server) refuse(tooManyReports({ whose: 'server', most: MAX_OPEN.server }));
  const report = { ...what, text: shorten(what.text, TEXT_KEPT), at: context.now, reporters: [player.id] };
  return { player, also: announcing({ ...inbox, reports: [...inbox.reports, report] }, context), event };
}

/** `tale` is the id of a game, or of a tale on the shelf. */
export const reportLine = rule('reportLine', { tale: z.string(), line: count }, (player, { tale, line }, context) => {
  reportingIn(context);
  const { by, text } = lineAt({ tale, line }, context) ?? refuse(noSuchLine());
  return file(player, { key: `${tale}.${line}`, source: tale, line, authorId: by, text }, context);
});

/** A button names a part by its place here, since an id may be too long for it. */
export const partsOf = ({ passages, endings }: Story): Part[] => [...passages.values(), ...endings.values()];

/** A story on the shelf that one member wrote. Each version can be reported afresh. */
export const reportStory = rule('reportStory', { story: z.string(), part: count }, (player, args, context) => {
  reportingIn(context);
  const listing = shelvedHere(context).find(({ id, authorId }) => id === args.story && authorId !== NOBODY);
  const { id, digest, name, authorId } = listing ?? refuse(storyNotHere());
  const text = `${name}\n${wordsOf(partsOf(storyOf(id, player.id, context))[args.part]?.script)}`.trim();
  return file(player, { key: `${id}.${digest}`, source: id, line: null, authorId, text }, context);
});

/** What takes the reported words out of the game, if they have not gone already, and says so in the history. */
function removal(manager: Player, report: Report, context: Context): Update[] {
  const { source, line, authorId: member } = report;
  if (line === null) {
    const digest = entriesHere(context).find(({ id }) => id === source)?.published?.digest;
    return (digest && unpublish.run(manager, { story: source, digest }, context).also) || [];
  }
  const noted = noteChange({ setting: 'line', isOn: true, member }, manager.id, managedServer(context), context);
  return [...removalOf({ tale: source, line }, { by: member, text: report.text }, context), noted];
}

/** A manager removes what was reported, or else lets it stand. Either way, the copy of it goes. */
export const closeReport = rule(
  'closeReport',
  { key: z.string(), removes: z.boolean() },
  (player, { key, removes }, context) => {
    const inbox = inboxOf(managedServer(context), context.records);
    const report = inbox.reports.find((each) => each.key === key) ?? refuse(reportClosed());
    const reports = inbox.reports.filter((each) => each !== report);
    const dismissed = removes ? inbox.dismissed : [...inbox.dismissed, key].slice(-DISMISSALS_KEPT);
    const verdict = removes
      ? removal(player, report, context)
      : [noteChange({ setting: 'dismissed', isOn: true, member: report.authorId }, player.id, inbox.id, context)];
    const also = [saving(inboxes, { ...inbox, reports, dismissed }), ...verdict];
    return { player, also, event: { report, removes } };
  },
);
