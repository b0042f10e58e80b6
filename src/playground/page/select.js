/** @import { Component } from '../../loopback/types.ts' */
/** @typedef {string | { id: string }} Picked */
/** @typedef {{ label: string, value: Picked, description?: string, default?: boolean }} Option */
/** @typedef {(picked: Picked[]) => void} Send */
import { h } from './dom.js';
import { t } from './words.js';

/** @param {Option} option */
const describe = ({ label, description }) => h('span', {}, label, description && h('small', {}, description));

/** One click picks and sends. @param {Option[]} options @param {Send} send */
function menuOfOne(options, send) {
  const choices = options.map((option) =>
    h('button', { onclick: () => send([option.value]), className: 'choice' }, describe(option)),
  );
  return h('div', { className: 'menu' }, ...choices);
}

/** Nothing is sent until the ticks are confirmed. @param {Component} component @param {Option[]} options @param {Send} send */
function menuOfSeveral({ min_values = 1, max_values = 1 }, options, send) {
  const boxes = options.map((option) => h('input', { type: 'checkbox', checked: !!option.default }));
  const ticked = () => options.filter((_, at) => boxes[at]?.checked).map(({ value }) => value);
  const confirm = h(
    'button',
    { className: 'button primary', onclick: () => send(ticked()) },
    t('playground-select.confirm'),
  );
  const checkCount = () => {
    confirm.disabled = ticked().length < min_values || ticked().length > max_values;
  };
  checkCount();
  const choices = options.map((option, at) => h('label', { className: 'choice' }, boxes[at], describe(option)));
  return h('div', { className: 'menu several', onchange: checkCount }, ...choices, confirm);
}

/**
 * @param {Component} component
 * @param {Option[]} options
 * @param {(control: HTMLElement, picked: Picked[]) => void} press
 */
export function select(component, options, press) {
  const { placeholder = t('playground-select'), min_values = 1, max_values = 1 } = component;
  const chosen = options.filter((option) => option.default).map(({ label }) => label);
  const summary = h('summary', {}, chosen.join(', ') || placeholder);
  summary.dataset.control = component.custom_id;
  const close = () => {
    details.open = false;
    summary.focus();
  };
  /** @type {Send} */
  const send = (picked) => {
    close();
    press(summary, picked);
  };
  const takesOne = min_values === 1 && max_values === 1;
  const menu = () => (takesOne ? menuOfOne(options, send) : menuOfSeveral(component, options, send));
  const details = h('details', { className: 'select', name: 'select', inert: !!component.disabled }, summary, menu());
  details.ontoggle = () => {
    details.classList.toggle('upward', summary.getBoundingClientRect().top > innerHeight / 2);
    // Ticks that were not confirmed are forgotten.
    if (!details.open) details.lastChild?.replaceWith(menu());
  };
  details.onkeydown = (event) => {
    if (event.key === 'Escape') close();
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    details.open = true;
    const stops = /** @type {HTMLElement[]} */ ([...details.querySelectorAll(':enabled')]);
    const at = stops.findIndex((stop) => stop.matches(':focus'));
    stops.at(event.key === 'ArrowDown' ? (at + 1) % stops.length : Math.max(at, 0) - 1)?.focus();
  };
  return details;
}
