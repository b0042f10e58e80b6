/** @import { Action, Time } from '../protocol.ts' */
import { byId, h } from './dom.js';
import { setTime } from './time.js';
import { t } from './words.js';

/** Shows the buttons that move time on. @param {(action: Action) => void} act */
export function offerSkips(act) {
  const skips = /** @type {const} */ ([
    ['minute', t('playground-minute'), t('playground-minute.short')],
    ['hour', t('playground-hour'), t('playground-hour.short')],
    ['day', t('playground-day'), t('playground-day.short')],
  ]);
  const buttons = skips.map(([by, long, short]) =>
    h(
      'button',
      { onclick: () => act({ kind: 'skip', by }), ariaLabel: long },
      h('span', { className: 'long' }, long),
      h('span', { className: 'short' }, short),
    ),
  );
  byId('skips').replaceChildren(...buttons);
}

/** @param {number} aheadMs */
function describe(aheadMs) {
  const all = Math.round(aheadMs / 60_000);
  const [days, hours, minutes] = [Math.floor(all / 1440), Math.floor(all / 60) % 24, all % 60];
  const parts = [
    days && t('playground-day.count', { count: days }),
    hours && t('playground-hour.count', { count: hours }),
    minutes && t('playground-minute.count', { count: minutes }),
  ];
  return all ? t('playground-time.ahead', { span: parts.filter(Boolean).join(' ') }) : t('playground-time.real');
}

/** Puts the page on the playground's time, and says how far ahead that is. @param {Time} time */
export function showTime({ now, aheadMs }) {
  setTime(now);
  byId('ahead').textContent = describe(aheadMs);
  byId('ahead').classList.toggle('skipped', aheadMs > 0);
}
