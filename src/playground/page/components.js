/** @import { Actor, Component } from '../../loopback/types.ts' */
/** @import { Action, Post } from '../protocol.ts' */
/** @typedef {{ post: Post, players: Actor[], act: (action: Action) => Promise<void> }} Scene */
/** @typedef {(component: Component, scene: Scene) => HTMLElement} Draw */
/** @typedef {string | { id: string }} Picked */
import { externalLink, h } from './dom.js';
import { markdown } from './markdown.js';

const BUTTON_STYLES = ['', 'primary', 'secondary', 'success', 'danger'];

/** @param {{ emoji?: { name?: string }, label?: string }} labelled */
const caption = ({ emoji, label }) => [emoji?.name, label].filter(Boolean).join(' ');

/** @param {HTMLElement} control @param {Component} component @param {Scene} scene @param {Picked[]} [picked] */
async function press(control, { custom_id = '' }, { post, act }, picked) {
  if (control.ariaBusy) return;
  control.ariaBusy = 'true';
  await act({ kind: 'press', messageId: post.id, customId: custom_id, picked });
  control.ariaBusy = null;
}

/** @type {Draw} */
function button(component, scene) {
  const { url, style = 2, disabled = false } = component;
  if (url && !disabled) return externalLink(url, 'button', caption(component), ' ↗');
  const control = h('button', { className: `button ${BUTTON_STYLES[style] ?? ''}`, disabled }, caption(component));
  control.onclick = () => press(control, component, scene);
  control.dataset.control = component.custom_id;
  return control;
}

/**
 * @param {Component} component
 * @param {Scene} scene
 * @param {(Omit<NonNullable<Component['options']>[number], 'value'> & { value: Picked })[]} options
 */
function select(component, scene, options) {
  const chosen = options.find((option) => option.default);
  const summary = h('summary', {}, chosen ? caption(chosen) : (component.placeholder ?? 'Make a selection'));
  summary.dataset.control = component.custom_id;
  const choices = options.map((option) => {
    const onclick = () => {
      close();
      press(summary, component, scene, [option.value]);
    };
    return h(
      'button',
      { onclick, className: 'choice' },
      caption(option),
      option.description && h('small', {}, option.description),
    );
  });
  const menu = h('div', { className: 'menu' }, ...choices);
  const details = h('details', { className: 'select', name: 'select', inert: !!component.disabled }, summary, menu);
  const close = () => {
    details.open = false;
    summary.focus();
  };
  details.ontoggle = () => details.classList.toggle('upward', summary.getBoundingClientRect().top > innerHeight / 2);
  details.onkeydown = (event) => {
    if (event.key === 'Escape') close();
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    details.open = true;
    const at = choices.findIndex((choice) => choice.matches(':focus'));
    choices.at(event.key === 'ArrowDown' ? (at + 1) % choices.length : Math.max(at, 0) - 1)?.focus();
  };
  return details;
}

/** Only uploads are drawn: the page fetches nothing from the web. @param {Partial<Component>} item @param {Scene} scene */
function picture({ media, description }, { post }) {
  const src = post.files[media?.url ?? ''];
  const alt = description ?? 'Picture';
  return src ? h('img', { src, alt, title: alt }) : externalLink(media?.url ?? '', '', alt);
}

/** @type {Draw} */
function download({ file }, { post }) {
  const address = file?.url ?? '';
  const name = address.replace('attachment://', '');
  return h('a', { className: 'file', href: post.files[address] ?? '', download: name }, name);
}

/** @param {string} className @returns {Draw} */
const group = (className) => (component, scene) =>
  h('div', { className }, ...drawComponents(component.components ?? [], scene));

/** @type {Draw} */
function section(component, scene) {
  const accessory = drawComponents(component.accessory ? [component.accessory] : [], scene);
  return h('div', { className: 'section' }, group('stack')(component, scene), ...accessory);
}

/** @type {Draw} */
function container(component, scene) {
  const element = group('container stack')(component, scene);
  const accent = component.accent_color?.toString(16).padStart(6, '0');
  if (accent) element.style.borderLeft = `4px solid #${accent}`;
  return element;
}

/** By Discord's component type. @type {Record<number, Draw>} */
const DRAW = {
  1: group('row'),
  2: button,
  3: (component, scene) => select(component, scene, component.options ?? []),
  5: (component, scene) =>
    select(
      component,
      scene,
      scene.players.map(({ id, name }) => ({ label: name, value: { id } })),
    ),
  9: section,
  10: ({ content = '' }, { players }) => markdown(content, players),
  11: picture,
  12: ({ items = [] }, scene) => h('div', { className: 'gallery' }, ...items.map((item) => picture(item, scene))),
  13: download,
  14: ({ divider }) => h('hr', { className: divider === false ? 'blank' : '' }),
  17: container,
};

/** @param {Component[]} components @param {Scene} scene @returns {HTMLElement[]} */
export function drawComponents(components, scene) {
  return components.map(
    (component) =>
      DRAW[component.type]?.(component, scene) ??
      h('small', {}, `The playground cannot draw a component of type ${component.type}.`),
  );
}
