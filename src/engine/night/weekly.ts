import { Temporal } from 'temporal-polyfill';

const clockAt = (at: number, zone: string) =>
  Temporal.Instant.fromEpochMilliseconds(Math.floor(at)).toZonedDateTimeISO(zone).toPlainDateTime();

/** What a clock in the zone shows at an instant, such as "2027-03-05T20:00". */
export function localTimeOf(at: number, zone: string): string {
  return clockAt(at, zone).toString({ smallestUnit: 'minute' });
}

/**
 * The first instant later than `after` that is none or more whole periods from the local time `first`.
 * They are counted from `first`, so that one which a change of the clocks has moved does not move the rest.
 */
function nextEvery(period: number, first: string, zone: string, after: number): number {
  const start = Temporal.PlainDateTime.from(first);
  const days = start.toPlainDate().until(clockAt(after, zone).toPlainDate()).days;
  // Begins a day early, since a skipped hour can push a night past midnight.
  for (let passed = Math.max(0, Math.floor((days - 1) / period)); ; passed++) {
    const at = start
      .add({ days: passed * period })
      .toZonedDateTime(zone, { disambiguation: 'compatible' }).epochMilliseconds;
    if (at > after) return at;
  }
}

export const nextWeekly = (first: string, zone: string, after: number) => nextEvery(7, first, zone, after);

export const nextDaily = (hour: number, zone: string, after: number) =>
  nextEvery(1, `2000-01-01T${String(hour).padStart(2, '0')}:00`, zone, after);
