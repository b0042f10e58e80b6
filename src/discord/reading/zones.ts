import { localTimeOf } from '../../engine/night/weekly.ts';
import { LIKELY, NICKNAMES, RENAMED, WORLDWIDE } from './zone-names.ts';

const MOST_CHOICES = 25;
const MENU_LENGTH = 10;

const keyOf = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}.']/gu, '')
    .replace(/[\s/_,-]+/g, ' ')
    .trim();

let known: Map<string, string[]> | undefined;

/** Every name with the zones that it could mean. Built on first use, since most runs never ask. */
function names(): Map<string, string[]> {
  if (known) return known;
  const found = new Map<string, string[]>();
  const add = (name: string, id: string) => found.set(keyOf(name), [...new Set(found.get(keyOf(name))).add(id)]);
  for (const listed of ['UTC', ...Intl.supportedValuesOf('timeZone')]) {
    const id = RENAMED[listed] ?? listed;
    for (const spelling of [id, listed]) {
      add(spelling, id);
      add(spelling.slice(spelling.lastIndexOf('/') + 1), id);
    }
  }
  for (const [id, nicknames] of Object.entries(NICKNAMES)) for (const name of nicknames.split(',')) add(name, id);
  known = found;
  return found;
}

/** The zone for an offset in whole hours, such as "UTC-3". The ids of these have the opposite sign. */
function offsetZone(text: string): string | undefined {
  const [, sign, digits] = /^(?:utc|gmt)?([+-])(\d\d?)(?::?00)?$/i.exec(text.replace(/\s/g, '')) ?? [];
  const hours = Number(digits);
  if (!sign || hours > (sign === '+' ? 14 : 12)) return undefined;
  return hours === 0 ? 'UTC' : `Etc/GMT${sign === '+' ? '-' : '+'}${hours}`;
}

/** The zone for an id that Node accepts but does not list, such as "US/Eastern". */
function unlistedZone(text: string): string | undefined {
  if (!text.includes('/')) return undefined;
  try {
    const id = new Intl.DateTimeFormat('en', { timeZone: text.trim() }).resolvedOptions().timeZone;
    return RENAMED[id] ?? id;
  } catch {
    return undefined;
  }
}

/** The IANA ids that the text could mean: one if it is sure, and none if it names no zone. */
export function zonesNamed(text: string): string[] {
  const key = keyOf(text).replace(/^(?:hora|horario) d[eo] | (?:standard |daylight )?time$/, '');
  const named = names().get(key);
  if (named) return [...named];
  const id = offsetZone(text) ?? unlistedZone(text);
  if (id) return [id];
  // Some clients send a choice's label in place of its value.
  const [label, clock] = text.split('·');
  return label && clock ? zonesNamed(label) : [];
}

/** About ten zones for a menu, likeliest first. */
export function likelyZones(locale: string | undefined): string[] {
  const own = LIKELY[locale ?? ''] ?? LIKELY[locale?.split('-')[0] ?? ''] ?? [];
  return [...new Set([...own, ...WORLDWIDE])].slice(0, MENU_LENGTH);
}

/** Zones with a name that holds the text. Those where it begins a word come first, and of them the likely ones. */
function zonesLike(text: string, likely: string[]): string[] {
  const key = keyOf(text);
  const holding = [...names()].filter(([name]) => name.includes(key));
  const beginning = holding.filter(([name]) => ` ${name}`.includes(` ${key}`)).flatMap(([, ids]) => ids);
  return [
    ...zonesNamed(text),
    ...likely.filter((id) => beginning.includes(id)),
    ...beginning.filter((id) => id in NICKNAMES),
    ...beginning,
    ...holding.flatMap(([, ids]) => ids),
  ];
}

/** Choices for autocomplete. Each shows its time now, which is how people recognise their own. */
export function zoneChoices(text: string, locale: string | undefined, now: number): { name: string; value: string }[] {
  const likely = likelyZones(locale);
  return [...new Set(keyOf(text) ? zonesLike(text, likely) : likely)]
    .slice(0, MOST_CHOICES)
    .map((id) => ({ name: `${id} · ${localTimeOf(now, id).slice(-5)}`, value: id }));
}
