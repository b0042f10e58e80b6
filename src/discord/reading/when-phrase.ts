// Finds what a typing says about the day and the hour. Every word must be accounted for, or it says nothing.
import { type Language, rewritten, tidy } from './when-words.ts';

export interface CalendarDate {
  day: number;
  month?: number;
  year?: number;
}

export type Day =
  | { kind: 'any' }
  | { kind: 'ahead'; days: number; weekday?: number }
  | { kind: 'weekday'; weekday: number; which?: string }
  /** Two dates are the day-first and month-first readings of the same numbers. */
  | { kind: 'date'; dates: CalendarDate[]; weekday?: number };

export interface Clock {
  /** Each reading, in minutes from the start of the day. One of 24 hours or more is in the night that follows it. */
  minutes: number[];
  /** The number, when nothing marks it as an hour. */
  bare?: number;
}

export type Phrase = { wait: number } | { day: Day; clock?: Clock; period?: string };

const PERIOD = /\b(?:morning|afternoon|night|dawn)\b/;
const WAIT = /^in (?:(\d+(?:\.\d)?) ?(?:h|hs|hrs?|hours?))?(?: and)? ?(?:(\d+) ?(m|mins?|minutes?)?)?$/;
const CLOCK =
  /(?<![^ ])(?<at>(?:at )+)?(?<hour>\d\d?)(?:(?<mark>[:.h])(?<minute>[0-5]\d)(?::00|min|m)?)? ?(?<unit>h|hs|hrs?|hours)?(?: minus (?<less>[0-2]?\d))? ?(?<half>am|pm)?(?![^ ])/g;

/** Chrono works in the host's zone, so it gets a fixed date, and only what the text itself states is taken from it. */
const ANY_DATE = new Date('2028-01-12T12:00Z');

function waitIn(text: string): number | undefined {
  if (text === 'now') return 0;
  const [, hours, minutes, unit] = WAIT.exec(text) ?? [];
  if (!hours && !unit) return undefined;
  return Math.round(Number(hours ?? 0) * 60 + Number(minutes ?? 0)) * 60_000;
}

/** The hours that a number on the clock could mean, given "am", "pm" or a part of the day. */
function hoursMeant(hour: number, exact: boolean, half?: string, period?: string): number[] {
  if (hour > 24 || (half === 'am' && hour > 12) || (half === 'pm' && (hour === 0 || hour === 24))) return [];
  const am = hour % 12;
  let hours = [am, am + 12];
  if (half) hours = [half === 'am' ? am : am + 12];
  else if (hour === 0 || hour > 12 || (exact && !period)) hours = [hour];
  // People put midnight and the small hours of a night on either of its days.
  if (hour === 12 && hours.includes(0)) hours.push(24);
  if (period === 'night') return hours.flatMap((h) => (h < 5 ? [h, h + 24] : h >= 17 ? [h] : []));
  if (period === 'afternoon') return hours.filter((h) => h >= 12 && h < 22);
  if (period) return hours.filter((h) => h < 12 || (h === 12 && period === 'morning') || h === 24);
  return hours;
}

function clockOf(match: RegExpExecArray, exact: boolean, period?: string): Clock {
  const { hour = '', minute = 0, less = 0, half, mark, at, unit } = match.groups ?? {};
  // "20.03" may be a date, and "quarter to 12 pm" either side of the day.
  const dateLike = mark === '.' && !at && !half && !unit && Number(minute) >= 1 && Number(minute) <= 12;
  if (dateLike || (less && half && hour === '12')) return { minutes: [] };
  const hours = hoursMeant(Number(hour), exact || hour.startsWith('0'), half, period);
  // Like midnight, "00h" may be at either end of its day.
  if (Number(hour) === 0 && hours.includes(0) && !exact) hours.push(24);
  return { minutes: hours.map((h) => h * 60 + Number(minute) - Number(less)) };
}

function numericDates(text: string): CalendarDate[] | undefined {
  const iso = /^(\d{4})[-/](\d\d?)[-/](\d\d?)$/.exec(text);
  if (iso) return [{ year: Number(iso[1]), month: Number(iso[2]), day: Number(iso[3]) }];
  const [, first, , second, digits] = /^(\d\d?)([/.-])(\d\d?)(?:\2(\d\d|\d{4}))?$/.exec(text) ?? [];
  // With no year, "8-10" is a range and "8.10" a time.
  if (!first || (!digits && !text.includes('/'))) return undefined;
  const year = digits ? Number(digits.padStart(4, '20')) : undefined;
  return [
    { year, day: Number(first), month: Number(second) },
    { year, day: Number(second), month: Number(first) },
  ].filter(({ month }) => month <= 12);
}

/** What chrono is certain of, if it reads the whole text as one thing with no time of day. */
function stated(text: string, { chrono }: Language): Partial<CalendarDate & { weekday: number }> {
  const [result] = chrono.parse(text, ANY_DATE);
  if (!result || result.text !== text || result.end || result.start.isCertain('hour')) return {};
  const { start } = result;
  const [day, month, year, weekday] = (['day', 'month', 'year', 'weekday'] as const).map((part) =>
    start.isCertain(part) ? (start.get(part) ?? undefined) : undefined,
  );
  return { day, month, year, weekday: weekday === 0 ? 7 : weekday };
}

function weekdayOf(word: string, language: Language): number | undefined {
  if (!/^\p{L}+$/u.test(word) || word.startsWith('week')) return undefined;
  const { day, weekday } = stated(word, language);
  return day ? undefined : weekday;
}

function datesOf(text: string, language: Language): CalendarDate[] | undefined {
  const numeric = numericDates(text);
  if (numeric) return numeric;
  const [, dayFirst, monthAfter, monthFirst, dayAfter, year] =
    /^(?:(\d\d?)(?:st|nd|rd|th)? ?(?:of |de )?(\p{L}+)|(\p{L}+) ?(\d\d?)(?:st|nd|rd|th)?)(?: (?:de )?(\d{4}))?$/u.exec(
      text,
    ) ?? [];
  // Asking about the month alone keeps out chrono's relative forms, such as "5 days".
  const name = monthAfter ?? monthFirst;
  const { day, month, year: relative } = name ? stated(`13 ${name}`, language) : {};
  if (day !== 13 || !month || relative) return undefined;
  return [{ day: Number(dayFirst ?? dayAfter), month, year: year ? Number(year) : undefined }];
}

function dayOf(text: string, language: Language): Day | undefined {
  if (!text) return { kind: 'any' };
  const [, count, unit] = /^in (\d{1,3}) (day|week)s?$/.exec(text) ?? [];
  if (count) return { kind: 'ahead', days: Number(count) * (unit === 'week' ? 7 : 1) };

  const words = text.split(' ');
  const which = words.find((word) => /^(?:this|next|nextweek)$/.test(word));
  const [head = '', ...tail] = words.filter((_, index) => index !== words.indexOf(which ?? ''));
  const days = ['yesterday', 'today', 'tomorrow'].indexOf(head) - 1;
  if (days >= -1) {
    const weekday = weekdayOf(tail.join(' '), language);
    return which || (tail.length > 0 && !weekday) ? undefined : { kind: 'ahead', days, weekday };
  }

  const weekday = weekdayOf(head, language);
  if (weekday && tail.length === 0) return { kind: 'weekday', weekday, which };
  if (which && !weekday) return undefined;
  const rest = weekday ? tail.join(' ') : text;
  const [, marked, day, ordinal] = /^(day )?(\d\d?)(st|nd|rd|th)?$/.exec(rest) ?? [];
  if (day) return marked || ordinal || weekday ? { kind: 'date', dates: [{ day: Number(day) }], weekday } : undefined;
  const dates = datesOf(rest.replace(/^day /, ''), language);
  return dates && { kind: 'date', dates, weekday };
}

/** What the plain text says in one language. */
export function phraseOf(typed: string, language: Language): Phrase | undefined {
  const words = rewritten(typed, language);
  const wait = waitIn(words);
  if (wait !== undefined) return { wait };

  const period = PERIOD.exec(words)?.[0];
  const text = tidy(
    words
      .replace(PERIOD, '')
      .replace(/(?<![^ ])(?:12(?::00)? )?noon\b/, '12pm')
      .replace(/(?<![^ ])(?:12(?::00)? )?midnight\b/, '12am'),
  );
  if (!text) return undefined;
  const dayBeside = (match: RegExpExecArray) =>
    dayOf(tidy(`${text.slice(0, match.index)} ${text.slice(match.index + match[0].length)}`), language);

  const numbers = [...text.matchAll(CLOCK)];
  const marked = numbers.filter(({ groups: is }) => is?.at || is?.mark || is?.unit || is?.half || is?.less);
  if (marked.length > 1) return undefined;
  const match = marked[0] ?? numbers.at(-1);
  const day = match && dayBeside(match);
  if (!match || !day) {
    const alone = dayOf(text, language);
    return alone && { day: alone, period };
  }
  const { at, unit, hour, mark } = match.groups ?? {};
  // "2 hours" may be a wait with its "in" left out.
  if (day.kind === 'any' && unit && !at && !mark && !period && (Number(hour) <= 12 || hour === '24')) return undefined;
  // "friday 8 10pm" may be ten past eight.
  if (day.kind === 'date' && day.weekday && /^\p{L}+ \d\d? \d\d(?: ?[ap]m)?$/u.test(text)) return undefined;
  // Whoever writes an ISO date writes a 24-hour clock.
  const clock = clockOf(match, /\d{4}-\d\d-/.test(text) && mark === ':', period);
  return { day, period, clock: marked[0] ? clock : { ...clock, bare: Number(hour) } };
}
