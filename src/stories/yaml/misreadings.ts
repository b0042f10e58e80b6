import { isMap, isScalar, isSeq, type Scalar, type YAMLMap } from 'yaml';
import type { Slip } from './parse.ts';

/* YAML that is valid, but does not say what its author meant. */

const PROSE_KEY = /^(text|title|blurb|credit|clue|motive)$/i;
const STANDARD_TAG = /^tag:yaml.org,2002:(str|int|bool)$/;
/** Normalising a run of accents takes quadratic time, and cannot be interrupted. */
const PILE_OF_ACCENTS = /(?<![\p{M}\p{Gr_Ext}])[\p{M}\p{Gr_Ext}]{201}/u;

function misreadScalar(scalar: Scalar, isProse: boolean, text: string): string | undefined {
  const { anchor, tag, type, comment, commentBefore, range, value } = scalar;
  if (anchor) return `"&${anchor}" is read as a YAML anchor, and dropped. Text that starts with & needs quotes.`;
  if (tag && !STANDARD_TAG.test(tag)) {
    const cure = isProse ? 'Text that starts with ! needs quotes.' : 'For a flag that is not set, use "unless".';
    return `A word that starts with ! is read as a YAML tag, and dropped. ${cure}`;
  }
  if (PILE_OF_ACCENTS.test(String(value))) return 'One letter here has more than 200 accents.';
  if (type !== 'PLAIN') return undefined;
  // After a name, "# " plainly starts a comment. After prose, as in `Take door # 2`, there is no telling.
  const end = range?.[1] ?? 0;
  const cutsProse = isProse && /^[ \t]*#/.test(text.slice(end, range?.[2]));
  const lost = cutsProse || /^\S/.test(comment ?? '') ? comment : isProse && commentBefore?.match(/^\S.*/)?.[0];
  if (!lost) return undefined;
  const cure = isProse ? 'put it after the closing quote' : 'put a space after the #';
  return `"#${lost.split('\n', 1)[0]}" is read as a comment. Put the text in quotes. If you did mean a comment, ${cure}.`;
}

function misreadKeys({ items, flow, range }: YAMLMap, report: (slip: Slip) => void): void {
  const seen = new Set<string>();
  for (const { key, value } of items) {
    if (!isScalar(key)) {
      report({ offset: range?.[0] ?? 0, message: 'Text that starts with [ or { needs quotes around it.' });
      continue;
    }
    const offset = key.range?.[0] ?? 0;
    const name = String(key.value).toLowerCase();
    if (flow && value === null) {
      const cure = 'Write numbers in plain digits, as 1000, and put quotes around text that has a comma or braces.';
      report({ offset, message: `"${key.value}" has no value: inside { }, a comma starts a new key. ${cure}` });
    } else if (seen.has(name)) report({ offset, message: `"${key.value}" is used twice.` });
    seen.add(name);
  }
}

/** Finds words that would be dropped, or taken for something else. */
export function misreadings(root: unknown, text: string): Slip[] {
  const slips: Slip[] = [];
  function walk(node: unknown, isProse = false, holdsProse = false): void {
    if (isSeq(node)) for (const item of node.items) walk(item);
    else if (isMap(node)) {
      misreadKeys(node, (slip) => slips.push(slip));
      for (const { key, value } of node.items) {
        walk(key);
        const name = isScalar(key) ? String(key.value) : '';
        walk(value, holdsProse || PROSE_KEY.test(name), node === root && name.toLowerCase() === 'recap');
      }
    } else if (isScalar(node)) {
      const message = misreadScalar(node, isProse, text);
      if (message) slips.push({ offset: node.range?.[0] ?? 0, message });
    }
  }
  walk(root);
  return slips;
}

/** Finds keys indented so far that they join the text above. It reads lines, as the file may not parse. */
export function swallowedKeys(text: string): Slip[] {
  const slips: Slip[] = [];
  let textColumn = Number.POSITIVE_INFINITY;
  for (const { index, 1: indent = '', 2: key } of text.matchAll(/^([ -]*)(\w+):(?=\s|$)/gm)) {
    if (indent.length <= textColumn) textColumn = /^text$/i.test(key ?? '') ? indent.length : Number.POSITIVE_INFINITY;
    else if (/^([Cc]hoices|asides|reward|sets|clears|to)$/.test(key ?? '')) {
      const message = `"${key}:" is indented so far that it is part of the text above. Line it up with "text:".`;
      slips.push({ offset: index, message });
      textColumn = Number.POSITIVE_INFINITY;
    }
  }
  return slips;
}
