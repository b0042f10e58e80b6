/** @typedef {{ label: string, detail?: string, choose: () => void }} Suggestion */
import { byId, h } from './dom.js';

/** The list of suggestions above the command line. */
export class Picker {
  /** @type {Suggestion[]} */
  #suggestions = [];
  #active = -1;

  /** @param {string} usage @param {Suggestion[]} suggestions @param {number} active What Enter takes; -1 for nothing. */
  show(usage, suggestions, active = -1) {
    this.#suggestions = suggestions;
    const rows = suggestions.map(({ label, detail, choose }, at) =>
      h(
        'div',
        { id: `suggestion-${at}`, role: 'option', className: 'choice', onclick: choose },
        label,
        detail && h('small', {}, detail),
      ),
    );
    byId('usage').textContent = usage;
    byId('suggestions').replaceChildren(...rows);
    byId('picker').hidden = !usage;
    byId('line').ariaExpanded = String(rows.length > 0);
    this.#highlight(active);
  }

  hide() {
    this.show('', []);
  }

  /** Returns whether the key was used. @param {KeyboardEvent} event */
  handle({ key, shiftKey }) {
    const count = this.#suggestions.length;
    if (count === 0) return false;
    if (key === 'ArrowDown') this.#highlight((this.#active + 1) % count);
    else if (key === 'ArrowUp') this.#highlight((Math.max(this.#active, 0) + count - 1) % count);
    else if (key === 'Tab' && !shiftKey) this.#suggestions[Math.max(this.#active, 0)]?.choose();
    else if (key === 'Enter' && this.#active >= 0) this.#suggestions[this.#active]?.choose();
    else return false;
    return true;
  }

  /** @param {number} active */
  #highlight(active) {
    this.#active = active;
    const rows = [...byId('suggestions').children];
    for (const [at, row] of rows.entries()) row.ariaSelected = String(at === active);
    rows[active]?.scrollIntoView({ block: 'nearest' });
    byId('line').setAttribute('aria-activedescendant', rows[active]?.id ?? '');
  }
}
