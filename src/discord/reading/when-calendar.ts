// Puts a day and an hour on a zone's calendar, and asks when they do not come to one instant ahead.
import { Temporal } from 'temporal-polyfill';
import type { CalendarDate, Clock, Day } from './when-phrase.ts';

export type WhenQuestion = 'needs-zone' | 'unclear' | 'no-time' | 'past' | 'which-one' | 'skipped' | 'doubled';
export type When = { at: number } | { question: WhenQuestion; options: number[] };

type PlainDate = Temporal.PlainDate;

/** One reading of the day: the dates to try in turn, and the one to offer if they are all past. */
interface Reading {
  dates: PlainDate[];
  instead?: PlainDate;
}

const DAY = 24 * 60;
const USUAL_HOURS: Record<string, number[]> = { morning: [9, 10, 11], afternoon: [15, 16, 17] };
const EVENING_HOURS = [19, 20, 21];
/** A date this recent is more likely a slip than a plan for next year. */
const RECENT_DAYS = 60;
/** And an hour this recent may be meant for now. */
const RECENT_MS = 3_600_000;

export const ask = (question: WhenQuestion, options: number[] = []): When => ({
  question,
  options: [...new Set(options)].sort((a, b) => a - b),
});

export const localAt = (at: number, zone: string) =>
  Temporal.Instant.fromEpochMilliseconds(Math.floor(at)).toZonedDateTimeISO(zone);

function realDate(year: number, month: number, day: number): PlainDate[] {
  if (month < 1 || day < 1) return [];
  const date = Temporal.PlainDate.from({ year, month, day });
  return date.month === month && date.day === day ? [date] : [];
}

function dateReadings({ year, month, day }: CalendarDate, today: PlainDate): Reading[] {
  if (year !== undefined && month !== undefined) return realDate(year, month, day).map((date) => ({ dates: [date] }));
  const candidates =
    month === undefined
      ? [0, 1, 2].map((months) => today.add({ months })).flatMap((near) => realDate(near.year, near.month, day))
      : [-1, 0, 1].flatMap((years) => realDate(today.year + years, month, day));
  const [date, instead] = candidates.filter((one) => one.until(today).days <= (month ? RECENT_DAYS : 0));
  return date ? [{ dates: [date], instead }] : [];
}

function weekdayReadings(weekday: number, which: string | undefined, today: PlainDate): Reading[] {
  const soonest = today.add({ days: (weekday - today.dayOfWeek + 7) % 7 });
  const later = soonest.add({ weeks: 1 });
  if (!which) return [{ dates: [soonest, later] }];
  if (which === 'this') return [{ dates: [soonest], instead: later }];
  if (weekday === today.dayOfWeek) return [{ dates: [later] }];
  // Sunday ends the week for some people and begins it for others.
  const sunday = today.dayOfWeek === 7 || weekday === 7;
  const thisWeek = weekday > today.dayOfWeek;
  if (sunday || (thisWeek && which === 'next')) return [{ dates: [soonest] }, { dates: [later] }];
  return [{ dates: [thisWeek ? later : soonest] }];
}

function readingsOf(day: Day, today: PlainDate): Reading[] {
  const tomorrow = today.add({ days: 1 });
  if (day.kind === 'any') return [{ dates: [today.subtract({ days: 1 }), today, tomorrow] }];
  if (day.kind === 'weekday') return weekdayReadings(day.weekday, day.which, today);
  const readings =
    day.kind === 'ahead'
      ? [{ dates: [today.add({ days: day.days })] }]
      : day.dates.flatMap((date) => dateReadings(date, today));
  return readings.filter(({ dates }) => !day.weekday || dates[0]?.dayOfWeek === day.weekday);
}

/** The instant of a local time, or its two neighbours where the clocks change. */
function instantsOf(date: PlainDate, minutes: number, zone: string) {
  const local = date.toPlainDateTime().add({ minutes });
  const earlier = local.toZonedDateTime(zone, { disambiguation: 'earlier' });
  const later = local.toZonedDateTime(zone, { disambiguation: 'later' });
  const change: WhenQuestion = earlier.toPlainDateTime().equals(local) ? 'doubled' : 'skipped';
  return { instants: [...new Set([earlier.epochMilliseconds, later.epochMilliseconds])], change };
}

/** The instant that a day and an hour come to in a zone, or the question that would settle it. */
export function place(day: Day, clock: Clock | undefined, period: string | undefined, zone: string, now: number): When {
  const local = localAt(now, zone);
  const today = local.toPlainDate();
  const readings = readingsOf(day, today);
  let times = clock?.minutes ?? (USUAL_HOURS[period ?? ''] ?? EVENING_HOURS).map((hour) => hour * 60);
  if (readings.length === 0 || times.length === 0) return ask('unclear');

  // "viernes 15" may be Friday the 15th.
  if (day.kind === 'weekday' && clock?.bare && clock.bare > 12) {
    const dated = readingsOf({ kind: 'date', dates: [{ day: clock.bare }], weekday: day.weekday }, today);
    if (dated.length > 0) return ask('unclear');
  }
  // "tonight at 1" is the next 1:00, even when it is typed after midnight.
  if (day.kind === 'ahead' && day.days === 0 && period === 'night') {
    const sooner = times.filter((time) => time < 5 * 60 && time > local.hour * 60 + local.minute);
    times = times.filter((time) => !sooner.includes(time - DAY));
  }

  const firstAhead = (dates: PlainDate[], time: number) =>
    dates
      .values()
      .map((date) => instantsOf(date, time, zone))
      .find(({ instants }) => instants.some((at) => at >= now)) ?? [];
  const placed = (datesFor: (reading: Reading) => PlainDate[]) =>
    readings.flatMap((reading) => times.flatMap((time) => firstAhead(datesFor(reading), time)));
  const ahead = (all: { instants: number[] }[]) => all.flatMap(({ instants }) => instants).filter((at) => at >= now);

  const found = placed(({ dates }) => dates);
  const [first] = found;
  if (!first) {
    const next = placed(({ instead }) => (instead ? [instead] : [today, today.add({ days: 1 })]));
    return ask('past', ahead(next));
  }
  const options = ahead(found);
  if (!clock) return ask('no-time', options);
  // One reading of "3/4" being past does not make the other sure.
  const distinct = new Set(readings.map(({ dates }) => String(dates[0]))).size;
  if (distinct > 1 || found.some(({ instants }) => instants[0] !== first.instants[0])) {
    return ask('which-one', [
      ...options,
      ...ahead(placed(({ dates, instead }) => (instead ? [...dates, instead] : []))),
    ]);
  }
  const todays = readings.some(({ dates }) => dates.some((date) => date.equals(today))) ? times : [];
  const isJustPast = (at: number) => at < now && at > now - RECENT_MS;
  if (todays.some((time) => instantsOf(today, time, zone).instants.some(isJustPast))) return ask('past', options);
  const [at, other] = first.instants;
  return at !== undefined && other === undefined ? { at } : ask(first.change, options);
}
