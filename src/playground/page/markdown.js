/** @import { Directory } from '../protocol.ts' */
/** @import { Token } from './markdown-it.js' */
import { externalLink, h } from './dom.js';
import MarkdownIt from './markdown-it.js';
import { timestamp } from './time.js';
import { t } from './words.js';

const TAG =
  /^<(?:@!?(?<user>\d+)|#(?<channel>\d+)|t:(?<seconds>-?\d{1,12})(?::(?<style>[tTdDfFsSR]))?|\/(?<command>[^:<>\n]+):\d+)>/;

/** Discord shows a link to a message as its channel. */
const MESSAGE_LINK = /https:\/\/discord\.com\/channels\/\d+\/(\d+)\/\d+/g;

// Discord's blocks end with their line, unlike CommonMark's, so markdown-it is given only the text inside them.
const BLOCK = new RegExp(
  [
    /^```(?:\w*\n)?(?<code>[\s\S]+?)```\n?/,
    /^>>> (?<quotedRest>[\s\S]*)/,
    /(?<quote>(?:^> .*\n?)+)/,
    /^(?<mark>#{1,3}|-#) (?<title>.+)\n?/,
    /^(?<indent> *)(?<bullet>[-*]|\d+\.) (?<item>.+)\n?/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
);

const parser = new MarkdownIt('zero', { linkify: true });
parser.enable(['escape', 'backticks', 'emphasis', 'strikethrough', 'link', 'autolink', 'linkify']);
parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
parser.inline.ruler.before('autolink', 'discord_tag', (state, silent) => {
  const match = TAG.exec(state.src.slice(state.pos, state.posMax));
  if (!match) return false;
  if (!silent) state.push('discord_tag', '', 0).content = match[0];
  state.pos += match[0].length;
  return true;
});

/** @param {string} text */
const mention = (text) => h('span', { className: 'mention' }, text);

/** @param {Token} token @param {Directory} directory */
function leaf({ type, content }, directory) {
  if (type === 'code_inline') return h('code', {}, content);
  if (type !== 'discord_tag') return content;
  const { user, channel, seconds, style, command } = TAG.exec(content)?.groups ?? {};
  if (seconds) return timestamp(Number(seconds) * 1000, style);
  if (command) return mention(`/${command}`);
  if (channel)
    return mention(`#${directory.channels.find(({ id }) => id === channel)?.name ?? t('playground-unknown.channel')}`);
  return mention(`@${directory.players.find(({ id }) => id === user)?.name ?? t('playground-unknown.user')}`);
}

/** @param {Token} token */
function wrapper(token) {
  if (token.tag === 'a') return externalLink(String(token.attrGet('href')), '');
  return document.createElement(token.markup === '__' ? 'u' : token.tag);
}

/** @param {HTMLElement} root @param {string} text @param {Directory} directory */
function fill(root, text, directory) {
  let parent = root;
  for (const token of parser.parseInline(text.replace(MESSAGE_LINK, '<#$1> › 💬'), {})[0]?.children ?? []) {
    if (token.nesting > 0) parent = parent.appendChild(wrapper(token));
    else if (token.nesting < 0) parent = parent.parentElement ?? root;
    else parent.append(leaf(token, directory));
  }
  return root;
}

/** @param {Record<string, string | undefined>} parts @param {Directory} directory @returns {HTMLElement} */
function block({ code, quotedRest = '', quote, mark, title = '', indent, bullet, item }, directory) {
  if (code) return h('pre', {}, code);
  if (mark) return fill(document.createElement(mark === '-#' ? 'small' : `h${mark.length + 2}`), title, directory);
  if (bullet && item) {
    const marker = h('span', {}, bullet.endsWith('.') ? bullet : '•');
    return h('div', { className: indent ? 'item nested' : 'item' }, marker, fill(h('span'), item, directory));
  }
  // Quotes do not nest: a second mark is plain text.
  const quoted = (quote?.replace(/^> /gm, '') ?? quotedRest).replace(/^>/gm, '\\>');
  return h('blockquote', {}, markdown(quoted, directory));
}

/** Draws Discord's markdown. @param {string} text @param {Directory} directory */
export function markdown(text, directory) {
  const root = h('div', { className: 'text' });
  let position = 0;
  /** @param {number} end */
  const plainUntil = (end) => end > position && root.append(fill(h('p'), text.slice(position, end), directory));
  for (const match of text.matchAll(BLOCK)) {
    plainUntil(match.index);
    root.append(block(match.groups ?? {}, directory));
    position = match.index + match[0].length;
  }
  plainUntil(text.length);
  return root;
}
