import { h } from './dom.js';

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
};

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
];

/** The playground's time, less this browser's. */
let offset = 0;
/** The day that the times of messages were last worded on. */
let today = '';

const now = () => Date.now() + offset;
const locale = () => document.documentElement.lang;

/** Sets the time that every timestamp is told from. @param {number} milliseconds */
export function setTime(milliseconds) {
  offset = milliseconds - Date.now();
  refreshTimestamps();
}

/** @param {Date} date */
function relative(date) {
  const seconds = (date.getTime() - now()) / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(locale()).format(Math.round(seconds / size), unit);
}

/** A moment in one of Discord's timestamp styles. @param {number} milliseconds */
export function timestamp(milliseconds, style = 'f') {
  const date = new Date(milliseconds);
  const live = style === 'R';
  const text = live ? relative(date) : date.toLocaleString(locale(), STYLES[style]);
  // A countdown would otherwise be read aloud every second.
  return h('time', { dateTime: date.toISOString(), className: live ? 'live' : '', ariaLive: 'off' }, text);
}

/** @param {Date} date */
const sent = (date) => date.toLocaleString(locale(), date.toDateString() === today ? STYLES.t : STYLES.s);

/** When a message was sent, with its date unless that is today. @param {number} milliseconds */
export function sentTime(milliseconds) {
  const date = new Date(milliseconds);
  return h('time', { dateTime: date.toISOString(), className: 'sent', ariaLive: 'off' }, sent(date));
}

export function refreshTimestamps() {
  const before = today;
  today = new Date(now()).toDateString();
  for (const time of document.querySelectorAll('time')) {
    const date = new Date(time.dateTime);
    const text = time.matches('.live') ? relative(date) : today !== before && time.matches('.sent') && sent(date);
    if (text && text !== time.textContent) time.textContent = text;
  }
}
