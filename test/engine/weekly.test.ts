import { expect, test } from 'vitest';
import { localTimeOf, nextWeekly } from '../../src/engine/night/weekly.ts';

test.each([
  ['2027-03-05T19:00:59Z', 'Europe/Berlin', '2027-03-05T20:00'],
  ['2027-07-02T18:00Z', 'Europe/Berlin', '2027-07-02T20:00'],
  ['2027-03-05T19:00Z', 'Asia/Kathmandu', '2027-03-06T00:45'],
])('%s in %s is %s', (at, zone, local) => {
  expect(localTimeOf(Date.parse(at), zone)).toBe(local);
});

test.each([
  ['long before the first', '2027-03-05T20:00', 'Europe/Berlin', '2026-01-01T00:00Z', '2027-03-05T19:00Z'],
  ['just before', '2027-03-05T20:00', 'Europe/Berlin', '2027-03-12T18:59:59.999Z', '2027-03-12T19:00Z'],
  ['on the instant', '2027-03-05T20:00', 'Europe/Berlin', '2027-03-05T19:00Z', '2027-03-12T19:00Z'],
  ['years later', '2027-03-05T20:00', 'Europe/Berlin', '2037-01-01T00:00Z', '2037-01-02T19:00Z'],
  ['northern spring', '2027-03-05T20:00', 'Europe/Berlin', '2027-03-26T19:00Z', '2027-04-02T18:00Z'],
  ['northern autumn', '2027-03-05T20:00', 'America/New_York', '2027-11-06T00:00Z', '2027-11-13T01:00Z'],
  ['southern autumn', '2027-03-05T20:00', 'Australia/Sydney', '2027-04-02T09:00Z', '2027-04-09T10:00Z'],
  ['southern spring', '2027-03-05T20:00', 'Australia/Sydney', '2027-10-01T10:00Z', '2027-10-08T09:00Z'],
  ['a skipped hour', '2027-03-21T02:30', 'Europe/Berlin', '2027-03-22T00:00Z', '2027-03-28T01:30Z'],
  ['after a skipped hour', '2027-03-21T02:30', 'Europe/Berlin', '2027-03-28T01:30Z', '2027-04-04T00:30Z'],
  ['skipped past midnight', '2027-03-20T23:30', 'America/Nuuk', '2027-03-28T01:10Z', '2027-03-28T01:30Z'],
  ['a doubled hour', '2027-03-28T02:30', 'Australia/Sydney', '2027-04-01T00:00Z', '2027-04-03T15:30Z'],
  ['a doubled hour, only once', '2027-03-28T02:30', 'Australia/Sydney', '2027-04-03T15:30Z', '2027-04-10T16:30Z'],
])('the next weekly night: %s', (_, first, zone, after, next) => {
  expect(nextWeekly(first, zone, Date.parse(after))).toBe(Date.parse(next));
});
