/** @import { Component, Modal } from '../../loopback/types.ts' */
/** @import { Directory } from '../protocol.ts' */
import { h } from './dom.js';
import { markdown } from './markdown.js';
import { t } from './words.js';

const PARAGRAPH_STYLE = 2;

/** @param {Component} label @param {Directory} directory */
function field({ label, description, content = '', component }, directory) {
  if (!component) return markdown(content, directory);
  const input = h(component.style === PARAGRAPH_STYLE ? 'textarea' : 'input', {
    name: component.custom_id ?? '',
    value: component.value ?? '',
    placeholder: component.placeholder ?? '',
    required: component.required ?? true,
    minLength: component.min_length ?? 0,
    maxLength: component.max_length ?? 4000,
    autocomplete: 'off',
  });
  const optional = !input.required && h('span', { className: 'optional' }, ' ', t('playground-form.optional'));
  return h('label', {}, h('b', {}, label), optional, description && h('small', {}, description), input);
}

/** @param {Modal} modal @param {Directory} directory @param {(fields: Record<string, string>) => void} submit */
export function showModal(modal, directory, submit) {
  /** @type {Component[]} */
  const components = modal.components;
  const dialog = h('dialog', { ariaLabel: modal.title });
  const form = h(
    'form',
    { className: 'stack' },
    h('h2', {}, modal.title),
    ...components.map((component) => field(component, directory)),
    h(
      'div',
      { className: 'row' },
      h('button', { type: 'button', className: 'button', onclick: () => dialog.close() }, t('playground-form.cancel')),
      h('button', { className: 'button primary' }, t('playground-form.submit')),
    ),
  );
  dialog.onclose = () => dialog.remove();
  dialog.append(form);
  form.onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    submit(Object.fromEntries(Array.from(new FormData(form), ([name, value]) => [name, String(value)])));
  };
  document.body.appendChild(dialog).showModal();
}
