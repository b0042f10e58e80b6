/** @import { Actor } from '../../loopback/types.ts' */

/**
 * Builds an element. Strings become text nodes, so nothing on this page is ever parsed as HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string | false | undefined)[]} children
 */
export function h(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children.flatMap((child) => child || []));
  return element;
}

/**
 * Puts each element where its own text stands in a sentence, so that a translation can have them in any order.
 * @param {string} sentence
 * @param {HTMLElement[]} elements
 * @returns {(Node | string)[]}
 */
export function weave(sentence, ...elements) {
  const [element, ...others] = elements;
  if (!element) return [sentence];
  const at = sentence.indexOf(element.textContent);
  if (at < 0) return weave(sentence, ...others);
  const [before, after] = [sentence.slice(0, at), sentence.slice(at + element.textContent.length)];
  return [...weave(before, ...others), element, ...weave(after, ...others)];
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Shows a problem above the composer; empty text clears it. @param {string} text */
export function notify(text) {
  byId('notice').textContent = text;
}

/** @param {Actor} player */
export function avatar({ id, name }) {
  const element = h('span', { className: 'avatar', ariaHidden: 'true' }, name[0]);
  element.style.background = `hsl(${(BigInt(id) * 85n + 90n) % 360n} 45% 38%)`;
  return element;
}

/** @param {string} href @param {string} className @param {(Node | string | undefined)[]} children */
export function externalLink(href, className, ...children) {
  const link = h('a', { className, target: '_blank', rel: 'noreferrer' }, ...children);
  if (/^https?:\/\//i.test(href)) link.href = href;
  return link;
}
