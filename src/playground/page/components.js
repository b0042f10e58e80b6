/** @import { Component } from '../../loopback/types.ts' */
/** @import { Action, Directory, Post } from '../protocol.ts' */
/** @import { Option, Picked } from './select.js' */
/** @typedef {{ post: Post, directory: Directory, act: (action: Action) => Promise<void> }} Scene */
/** @typedef {(component: Component, scene: Scene) => HTMLElement} Draw */
import { externalLink, h } from './dom.js';
import { markdown } from './markdown.js';
import { select } from './select.js';
import { t } from './words.js';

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

/** @param {(component: Component, scene: Scene) => Option[]} optionsOf @returns {Draw} */
const selectOf = (optionsOf) => (component, scene) =>
  select(component, optionsOf(component, scene), (control, picked) => press(control, component, scene, picked));

/** @param {Component} component @param {string} id */
const isPreselected = ({ default_values = [] }, id) => default_values.some((value) => value.id === id);

const stringSelect = selectOf(({ options = [] }) => options.map((option) => ({ ...option, label: caption(option) })));

const userSelect = selectOf((component, { directory }) =>
  directory.players.map(({ id, name }) => ({ label: name, value: { id }, default: isPreselected(component, id) })),
);

const channelSelect = selectOf((component, { directory, post }) =>
  directory.channels
    .filter(({ guildId }) => guildId === post.actor.guildId)
    .map(({ id, name }) => ({ label: `#${name}`, value: id, default: isPreselected(component, id) })),
);

/** Only uploads are drawn: the page fetches nothing from the web. @param {Partial<Component>} item @param {Scene} scene */
function picture({ media, description }, { post }) {
  const src = post.files[media?.url ?? ''];
  const alt = description ?? t('playground-picture');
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
  3: stringSelect,
  5: userSelect,
  8: channelSelect,
  9: section,
  10: ({ content = '' }, { directory }) => markdown(content, directory),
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
      h('small', {}, t('playground-unknown.component', { type: component.type })),
  );
}
