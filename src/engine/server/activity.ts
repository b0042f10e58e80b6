import { z } from 'zod';
import { DAY_MS, dayOf, weekOf } from '../core/calendar.ts';
import { count } from '../core/count.ts';
import { lookUp } from '../core/goods.ts';
import { type Kind, NAMES_NOBODY, saving, type Update } from '../core/records.ts';
import type { Context } from '../core/rule.ts';
import { sum } from '../core/sum.ts';

export const DAYS_KEPT = 30;
/** Past this many, the story that was begun least often is no longer counted. */
const STORIES_KEPT = 200;
const WEEK = 7;

/** How many people played, and how many of them had on an earlier day. */
const turnoutSchema = z.strictObject({ played: count, returned: count });

const activitySchema = z.strictObject({
  id: z.string(),
  since: count,
  /** By UTC day. `latest` counts only those who have not played since, so a sum of days counts nobody twice. */
  days: z.record(z.string(), z.strictObject({ all: turnoutSchema, latest: turnoutSchema })),
  /** How many played in this week and the last. */
  weeks: z.record(z.string(), count),
  stories: z.record(z.string(), z.strictObject({ begun: count, finished: count })),
});

export type Activity = z.infer<typeof activitySchema>;
type Turnout = z.infer<typeof turnoutSchema>;
type Reach = Pick<Context, 'records' | 'now'>;

/** How much a server plays. It names nobody, and each player changes it only with their first action of a day. */
export const activities: Kind<Activity> = {
  name: 'activity',
  schema: activitySchema,
  migrations: [(older) => ({ weeks: {}, ...(older as object) })],
  isDisposable: true,
  ...NAMES_NOBODY,
};

export const activityOf = (id: string, { records, now }: Reach): Activity =>
  records.get(activities, id) ?? { id, since: now, days: {}, weeks: {}, stories: {} };

const NO_TURNOUT = { played: 0, returned: 0 };

/** The days on which one person has played in a server, in order, and the one on which they were new there. */
export interface Attendance {
  days: number[];
  newOn: number | null;
}

/** Adds one person to every count that they are part of, or with a sign of -1 takes them out. */
export function recounted(activity: Activity, { days: played, newOn }: Attendance, sign: 1 | -1): Activity {
  const [days, weeks] = [{ ...activity.days }, { ...activity.weeks }];
  const shifted = (count = 0) => Math.max(0, count + sign);
  for (const day of played) {
    const shift = ({ played, returned }: Turnout) => ({
      played: shifted(played),
      returned: day === newOn ? returned : shifted(returned),
    });
    const { all = NO_TURNOUT, latest = NO_TURNOUT } = days[day] ?? {};
    days[day] = { all: shift(all), latest: day === played.at(-1) ? shift(latest) : latest };
  }
  for (const week of new Set(played.map((day) => weekOf(day * DAY_MS)))) weeks[week] = shifted(weeks[week]);
  return { ...activity, days, weeks };
}

/** Without the days and weeks that are too old to be shown or used. */
export function pruned(activity: Activity, now: number): Activity {
  const from = <Value>(first: number, byTime: Record<string, Value>) =>
    Object.fromEntries(Object.entries(byTime).filter(([time]) => Number(time) >= first));
  return {
    ...activity,
    days: from(dayOf(now) + 1 - DAYS_KEPT, activity.days),
    weeks: from(weekOf(now) - 1, activity.weeks),
  };
}

export function countReading(story: string, stage: 'begun' | 'finished', serverId: string, reach: Reach): Update {
  const activity = activityOf(serverId, reach);
  const counts = lookUp(activity.stories, story) ?? { begun: 0, finished: 0 };
  const others = Object.entries(activity.stories)
    .filter(([id]) => id !== story)
    .sort(([, a], [, b]) => b.begun - a.begun);
  const stories = {
    ...Object.fromEntries(others.slice(0, STORIES_KEPT - 1)),
    [story]: { ...counts, [stage]: counts[stage] + 1 },
  };
  return saving(activities, { ...activity, stories });
}

/** `days` ends with today. `week` counts each person of the last seven days once. */
export function turnoutOf(activity: Activity, now: number): { today: Turnout; week: Turnout; days: Turnout[] } {
  const days = Array.from({ length: DAYS_KEPT }, (_, index) => activity.days[dayOf(now) + 1 - DAYS_KEPT + index]);
  const inWeek = (figure: keyof Turnout) => sum(days.slice(-WEEK).map((day) => day?.latest[figure] ?? 0));
  return {
    today: days.at(-1)?.all ?? NO_TURNOUT,
    week: { played: inWeek('played'), returned: inWeek('returned') },
    days: days.map((day) => day?.all ?? NO_TURNOUT),
  };
}
