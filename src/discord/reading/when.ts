// Reads a time as people type it. It asks rather than guesses, since a misread brings friends on the wrong day.
import { ask, localAt, place, type When } from './when-calendar.ts';
import { type Day, phraseOf } from './when-phrase.ts';
import { folded, languagesFor } from './when-words.ts';

export type { When, WhenQuestion } from './when-calendar.ts';

const LONGEST = 100;
/** A year. A longer wait is a slip of the finger. */
const LONGEST_WAIT = 366 * 24 * 3_600_000;

/** Zones that may end a typing. One with an offset holds only in its season: "EST" in July could mean either. */
const TYPED_ZONES = new Map<string, { zone: string; offset?: string }>([
  ['utc', { zone: 'UTC' }],
  ['gmt', { zone: 'Europe/London', offset: '+00:00' }],
  ['et', { zone: 'America/New_York' }],
  ['est', { zone: 'America/New_York', offset: '-05:00' }],
  ['edt', { zone: 'America/New_York', offset: '-04:00' }],
  ['pst', { zone: 'America/Los_Angeles', offset: '-08:00' }],
  ['pdt', { zone: 'America/Los_Angeles', offset: '-07:00' }],
  ['cet', { zone: 'Europe/Berlin', offset: '+01:00' }],
  ['cest', { zone: 'Europe/Berlin', offset: '+02:00' }],
  ['brt', { zone: 'America/Sao_Paulo' }],
  ['jst', { zone: 'Asia/Tokyo' }],
]);

const UNITED_STATES =
  /^(?:America\/(?:New_York|Chicago|Denver|Los_Angeles|Phoenix|Anchorage|Detroit|Boise|Indiana|Kentucky)|Pacific\/Honolulu)/;

/** Keeps the reading of "3/4" that the locale settles. en-US is Discord's default everywhere, so the zone must agree. */
function inLocalOrder(day: Day, locale: string | undefined, zone: string): Day {
  if (day.kind !== 'date' || day.dates.length < 2) return day;
  const american = UNITED_STATES.test(zone);
  if (locale === 'en-US' && american) return { ...day, dates: day.dates.slice(1) };
  if (/^(?:es|pt|en-GB)/.test(locale ?? '') && !american) return { ...day, dates: day.dates.slice(0, 1) };
  return day;
}

function readTimestamp(at: number, zone: string, now: number): When {
  if (at >= now) return { at };
  const { hour, minute } = localAt(at, zone);
  const next = place({ kind: 'any' }, { minutes: [hour * 60 + minute] }, undefined, zone, now);
  return ask('past', 'at' in next ? [next.at] : next.options);
}

export const zoneTypedIn = (text: string) => TYPED_ZONES.get(folded(text).split(' ').at(-1) ?? '');

/** The instant that the text means, in epoch ms, or a question with the instants that it could mean. */
export function readWhen(text: string, zone: string | null, now: number, locale: string | undefined): When {
  if (text.length > LONGEST) return ask('unclear');
  const seconds = /^<t:(\d{1,11})(?::[a-z])?>$/i.exec(text.trim())?.[1];
  if (seconds) return zone ? readTimestamp(Number(seconds) * 1000, zone, now) : ask('needs-zone');

  const words = folded(text).split(' ');
  const typed = zoneTypedIn(text);
  const rest = (typed ? words.slice(0, -1) : words).join(' ');
  const phrase = languagesFor(rest, locale)
    .values()
    .map((language) => phraseOf(rest, language))
    .find(Boolean);
  if (!phrase) return ask('unclear');
  if ('wait' in phrase) return phrase.wait > LONGEST_WAIT ? ask('unclear') : { at: now + phrase.wait };
  if (!zone) return ask('needs-zone');

  const day = inLocalOrder(phrase.day, locale, zone);
  const when = place(day, phrase.clock, phrase.period, typed?.zone ?? zone, now);
  if (!typed) return when;
  const instants = 'at' in when ? [when.at] : when.options;
  const outOfSeason = typed.offset && instants.some((at) => localAt(at, typed.zone).offset !== typed.offset);
  // "Tomorrow" is two different days while the zones are on either side of midnight.
  const twoDays = day.kind === 'ahead' && localAt(now, zone).day !== localAt(now, typed.zone).day;
  return outOfSeason || twoDays ? ask('unclear') : when;
}
