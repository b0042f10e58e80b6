/** @import { Actor } from '../../loopback/types.ts' */
/** @import { Scene } from './components.js' */
import { drawComponents } from './components.js';
import { avatar, byId, h, weave } from './dom.js';
import { markdown } from './markdown.js';
import { sentTime } from './time.js';
import { t } from './words.js';

/** @param {Actor} actor @param {string} command */
function drawUse(actor, command) {
  const parts = [h('b', {}, actor.name), h('span', { className: 'mention' }, command)];
  const sentence = t('playground-used', { player: actor.name, command });
  return h('p', { className: 'used' }, avatar(actor), ...weave(sentence, ...parts));
}

/** @param {Scene} scene */
function drawPost(scene) {
  const { post, directory, act } = scene;
  const dismiss = () => act({ kind: 'dismiss', messageId: post.id });
  const article = h(
    'article',
    { id: post.id },
    post.command && drawUse(post.actor, `/${post.command}`),
    h(
      'p',
      { className: 'author' },
      h('img', { src: 'icon.svg', alt: '' }),
      h('b', {}, 'Geffen'),
      h('span', { className: 'badge' }, t('playground-app')),
      sentTime(post.sentAt),
    ),
    h(
      'div',
      { className: 'body stack' },
      post.thinking && h('p', { className: 'thinking' }, t('playground-thinking')),
      post.content && markdown(post.content, directory),
      ...drawComponents(post.components, scene),
    ),
    post.ephemeral &&
      h(
        'small',
        {},
        t('playground-private'),
        ' · ',
        h('button', { onclick: dismiss }, t('playground-private.dismiss')),
      ),
  );
  article.classList.toggle('ephemeral', post.ephemeral);
  article.classList.toggle('pinged', post.pinged);
  return article;
}

/** @param {HTMLElement} article */
const controlsOf = (article) => /** @type {HTMLElement[]} */ ([...article.querySelectorAll('[data-control]')]);

/** Swaps in a new version of a message, keeping its open select and the keyboard's place. */
function replace(/** @type {HTMLElement} */ before, /** @type {HTMLElement} */ after) {
  const old = controlsOf(before);
  const fresh = controlsOf(after);
  /** @param {HTMLElement | undefined} control */
  const twinOf = (control) => control && fresh.find(({ dataset }) => dataset.control === control.dataset.control);
  const open = old.find((control) => control.matches('[open] > summary'));
  const focused = old.find((control) => control.matches(':focus, details:focus-within > summary'));
  before.replaceWith(after);
  twinOf(open)?.parentElement?.setAttribute('open', '');
  if (!focused) return;
  // Falling back to the message itself means that a second Enter never presses a different button.
  after.tabIndex = -1;
  (twinOf(focused) ?? after).focus({ preventScroll: true });
}

/** Brings a message into view, or its top if it is too tall, now and once its picture has loaded. */
export function revealPost(/** @type {string} */ id) {
  const article = byId(id);
  const reveal = () => {
    article.scrollIntoView({ block: 'nearest' });
    const isAbove = article.getBoundingClientRect().top < byId('scroller').getBoundingClientRect().top;
    if (isAbove) article.scrollIntoView({ block: 'start' });
  };
  reveal();
  article.addEventListener('load', reveal, { capture: true });
}

/** Adds a message to the channel, or updates it in place. Returns whether it is new. @param {Scene} scene */
export function showPost(scene) {
  const before = document.getElementById(scene.post.id);
  if (before) replace(before, drawPost(scene));
  else byId('posts').append(drawPost(scene));
  return !before;
}
