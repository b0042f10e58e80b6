/** @import { Values, Words } from '../protocol.ts' */
import { FluentBundle, FluentResource } from './fluent/index.js';

/** The player's language, and then its fallback. @type {FluentBundle[]} */
let bundles = [];

/** Sets the language of whatever is drawn from now on. @param {Words} words */
export function learnWords({ locale, sources }) {
  document.documentElement.lang = locale;
  bundles = sources.map((source) => {
    const bundle = new FluentBundle(locale, { useIsolating: false });
    bundle.addResource(new FluentResource(source));
    return bundle;
  });
}

/**
 * A whole message, by its id or as `id.attribute`, from the first language that has it right.
 * @param {string} id
 * @param {Values} [values]
 */
export function t(id, values) {
  const [name = '', attribute] = id.split('.');
  for (const bundle of bundles) {
    const message = bundle.getMessage(name);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    /** @type {Error[]} */
    const errors = [];
    const text = pattern ? bundle.formatPattern(pattern, values, errors) : '';
    if (text.trim() && errors.length === 0) return text;
  }
  return id;
}
