/** @import { Action, Time } from '../protocol.ts' */
import { byId, h } from './dom.js';
import { setTime } from './time.js';

/** Adds the buttons that move time on. @param {(action: Action) => void} act */
export function offerSkips(act) {
  const buttons = /** @type {const} */ (['minute', 'hour', 'day']).map((by) =>
    h('button', { onclick: () => act({ kind: 'skip', by }) }, `+1 ${by}`),
  );
  byId('clock').append(...buttons);
}

/** @param {number} aheadMs */
function describe(aheadMs) {
  const minutes = Math.round(aheadMs / 60_000);
  const parts = { d: Math.floor(minutes / 1440), h: Math.floor(minutes / 60) % 24, min: minutes % 60 };
  const words = Object.entries(parts).flatMap(([unit, count]) => (count ? `${count} ${unit}` : []));
  return minutes ? `${words.join(' ')} ahead` : 'Real time';
}

/** Puts the page on the playground's time, and says how far ahead that is. @param {Time} time */
export function showTime({ now, aheadMs }) {
  setTime(now);
  byId('ahead').textContent = describe(aheadMs);
  byId('ahead').classList.toggle('skipped', aheadMs > 0);
}
