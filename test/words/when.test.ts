import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { readWhen, type When } from '../../src/discord/reading/when.ts';
import { LIKELY, NICKNAMES, RENAMED } from '../../src/discord/reading/zone-names.ts';
import { likelyZones, zoneChoices, zonesNamed } from '../../src/discord/reading/zones.ts';
import { localTimeOf } from '../../src/engine/night/weekly.ts';

const BERLIN = 'Europe/Berlin';
/** Wednesday 3 March, 15:00 in Berlin. */
const NOW = Date.parse('2027-03-03T14:00Z');

function shown(when: When, zone: string): string {
  const local = (at: number) => localTimeOf(at, zone).replace('2027-', '');
  return 'at' in when ? local(when.at) : [when.question, ...when.options.map(local)].join(' ');
}

/** For each locale, an answer and the typings that give it. */
const TYPINGS: Record<string, Record<string, string>> = {
  'en-GB': {
    '03-03T15:00': 'now| NOW ',
    '03-03T16:30': 'in 90 min|in 1h30|in 1.5 hours|in an hour and a half|90 minutes from now',
    '03-03T20:30': '830pm|eight thirty pm|half past 8 tonight|20.30',
    '03-03T21:00': 'tonight 9|today at 9|20h UTC|8pm gmt|9ish tonight',
    '03-04T00:00': 'midnight|tonight at 12|24:00|00:00|2027-03-04 00:00',
    '03-04T02:00': '8pm EST',
    '03-04T19:30': 'tomorrow at 7:30pm|tmrw 7:30 p.m.',
    '03-05T20:00':
      'friday 8pm|FRI   20:00|friday8pm|2027-03-05 20:00|5 march 8pm|march 5 8 pm|5/3 8pm|on 5 march at 8pm|<t:1804273200:F>|viernes a las 20',
    '03-08T20:00': 'next monday 8pm|monday next week 8pm',
    '03-09T19:00': 'tues 19.00|the 9th at 7pm',
    '03-10T13:00': 'wed 1pm',
    'past 03-04T13:00': 'today 1pm',
    'past 03-04T14:30': '2:30pm',
    'past 03-10T14:45': 'wednesday 14:45',
    'past 03-10T13:00': 'this wednesday 1pm',
    'no-time 03-05T19:00 03-05T20:00 03-05T21:00': 'friday|march 5|in 2 days|the 5',
    'which-one 03-05T08:00 03-05T20:00': 'friday at 8',
    'which-one 03-03T20:30 03-04T08:30': '8:30',
    'which-one 03-05T20:00 03-12T20:00': 'next friday 8pm',
    'which-one 03-05T00:00 03-06T00:00': 'friday midnight',
    unclear:
      '|soup|8-10pm|8pm or 9pm|not friday 8pm|last friday 8pm|fri 13 march 20:00|31 feb 8pm|25:00|2 hours|2 hours ago|8pm CST|8pm utc+2|4 july 8pm EST|friday 20.03|quarter to 12 pm|mar 8pm|friday five fifteen|friday 5 10pm',
  },
  'es-419': {
    '03-03T15:00': 'ahora|ya',
    '03-03T15:30': 'dentro de media hora|en 30 minutos',
    '03-03T20:45': 'a las 9 menos cuarto de la noche',
    '03-04T09:00': 'mañana a las 9 de la mañana|a las nueve de la manana',
    '03-04T21:00': 'mañana a las 21|MANANA 21hs|mañana a las veintiuna',
    '03-05T20:00':
      'el viernes a las 8 de la noche|pasado mañana a las 20|el 5 de marzo 20:00|el 5 a las 20|viernes 5 a las 20|friday 8pm',
    '03-09T20:00': 'mar 20:00|9 mar 20:00',
    'no-time 03-20T19:00 03-20T20:00 03-20T21:00': 'el 20',
    'which-one 03-05T20:00 03-12T20:00': 'el próximo viernes a las 20|el viernes que viene 20h',
    unclear: 'el viernes pasado a las 20|de 20 a 22h|en 8 días a las 20|viernes 19|a las 20 hora de México',
  },
  'pt-BR': {
    '03-03T15:00': 'agora|já',
    '03-03T17:00': 'daqui a 2 horas|daqui 2h|em duas horas',
    '03-03T22:00': 'às dez da noite|hj 22h|às vinte e duas',
    '03-04T19:30': 'amanhã 19h30|amanha sete e meia da noite',
    '03-05T20:00': 'sexta às 20h|sexta-feira as 20:00|6ª às 20h|5 de março às 20h|dia 5 às 20h|05/03 às 20h',
    '03-09T19:00': 'terça 19h|terca feira 19h',
    '12-10T20:00': '10 dez 20h',
    'which-one 03-04T08:00 03-04T20:00': 'amanhã 8h',
    'which-one 03-05T00:30 03-06T00:30': 'sexta meia-noite e meia|sexta 00h30',
    unclear: 'sexta passada 20h|das 20h às 22h|sexta 19 às 22h|daqui a pouco|há 2 horas|daqui a 15 dias às 20h',
  },
};

afterEach(() => vi.unstubAllEnvs());

describe.each(Object.entries(TYPINGS))('in %s', (locale, answers) => {
  const cases = Object.entries(answers).flatMap(([answer, texts]) =>
    texts.split('|').map((text) => ({ text, answer })),
  );
  test.each(cases)('$text is $answer, wherever the host is', ({ text, answer }) => {
    for (const host of ['UTC', 'Pacific/Kiritimati', 'America/Los_Angeles']) {
      vi.stubEnv('TZ', host);
      expect(shown(readWhen(text, BERLIN, NOW, locale), BERLIN)).toBe(answer);
    }
  });
});

test.each([
  ['28 march 2:30am', BERLIN, 'skipped 03-28T00:30 03-28T01:30'],
  ['31 oct 2:30am', BERLIN, 'doubled 10-31T00:30 10-31T01:30'],
  ['4 april 2:30am', 'Australia/Sydney', 'doubled 04-03T15:30 04-03T16:30'],
  ['3 oct 2:30am', 'Australia/Sydney', 'skipped 10-02T15:30 10-02T16:30'],
  ['28 march 8pm', BERLIN, '03-28T18:00'],
  ['4 april 8pm', 'Australia/Sydney', '04-04T10:00'],
  ['tomorrow 8pm utc', 'Australia/Sydney', 'unclear'],
  ['3/4 8pm', 'America/New_York', '03-05T01:00'],
  ['3/4 8pm', BERLIN, 'which-one 03-04T19:00 04-03T18:00'],
  ['in 2 hours', null, '03-03T16:00'],
  ['now', null, '03-03T14:00'],
  ['friday 8pm', null, 'needs-zone'],
])('%s in %s is %s in UTC', (text, zone, answer) => {
  expect(shown(readWhen(text, zone, NOW, 'en-US'), 'UTC')).toBe(answer);
});

test.each([
  ['tonight 1am', '2027-03-03T23:30Z', '03-04T01:00'],
  ['tomorrow 8pm', '2027-03-27T19:00Z', '03-28T20:00'],
  ['in 2 hours', '2027-03-28T00:30Z', '03-28T04:30'],
  ['2 jan 8pm', '2027-12-30T12:00Z', '2028-01-02T20:00'],
  ['next friday 8pm', '2027-03-06T12:00Z', '03-12T20:00'],
])('%s, typed at %s, is %s', (text, now, answer) => {
  expect(shown(readWhen(text, BERLIN, Date.parse(now), 'en-GB'), BERLIN)).toBe(answer);
});

test('no jumble of words throws or gives a time that is past', () => {
  const words = Object.values(TYPINGS).flatMap((answers) => Object.values(answers).join(' ').split(/[ |]/));
  const jumble = fc.array(fc.constantFrom(...words, '0', '99', '0/0', '0000-00-00'), { maxLength: 4 });
  fc.assert(
    fc.property(jumble, fc.constantFrom(...Object.keys(TYPINGS)), (parts, locale) => {
      const when = readWhen(parts.join(' '), BERLIN, NOW, locale);
      return ('at' in when ? [when.at] : when.options).every((at) => at >= NOW);
    }),
    { numRuns: 3000 },
  );
});

describe('zones', () => {
  test.each([
    ['europe/berlin', BERLIN],
    [' Berlin ', BERLIN],
    ['Europe/Berlin · 20:15', BERLIN],
    ['sao paulo', 'America/Sao_Paulo'],
    ['São Paulo', 'America/Sao_Paulo'],
    ['horário de Brasília', 'America/Sao_Paulo'],
    ['new york', 'America/New_York'],
    ['US/Eastern', 'America/New_York'],
    ['UTC', 'UTC'],
    ['utc-3', 'Etc/GMT+3'],
    ['Etc/GMT+3', 'Etc/GMT+3'],
    ['Asia/Kolkata', 'Asia/Kolkata'],
    ['Asia/Calcutta', 'Asia/Kolkata'],
  ])('%s is surely %s', (text, id) => expect(zonesNamed(text)).toEqual([id]));

  test.each(['CST', 'IST', 'GMT', 'brasil'])('%s is several', (text) => {
    expect(zonesNamed(text).length).toBeGreaterThan(1);
  });

  test.each(['', 'narnia', 'a/b', 'utc+40'])('"%s" is none', (text) => expect(zonesNamed(text)).toEqual([]));

  test('every zone that can be offered exists, and reads back as itself', () => {
    for (const id of [...Object.keys(NICKNAMES), ...Object.values(RENAMED), ...Object.values(LIKELY).flat()]) {
      expect(() => localTimeOf(NOW, id)).not.toThrow();
      expect(zonesNamed(id)).toEqual([id]);
    }
  });

  test('choices show the time, likeliest first', () => {
    expect(zoneChoices('berl', 'en-US', NOW)[0]).toEqual({ name: 'Europe/Berlin · 15:00', value: BERLIN });
    expect(zoneChoices('', 'pt-BR', NOW)[0]?.value).toBe('America/Sao_Paulo');
    expect(zoneChoices('a', undefined, NOW)).toHaveLength(25);
    expect(likelyZones(undefined)).toHaveLength(10);
  });
});
