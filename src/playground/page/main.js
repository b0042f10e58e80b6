/** @import { Action, Directory, PageEvent, Post } from '../protocol.ts' */
/** @import { SeatIds } from './connection.js' */
import { offerSkips, showTime } from './clock.js';
import { Composer } from './composer.js';
import { Connection } from './connection.js';
import { byId, notify } from './dom.js';
import { ignoreDoubleClicks } from './double-click.js';
import { showFrame } from './frame.js';
import { waitForRelease } from './held-press.js';
import { showModal } from './modal.js';
import { revealPost, showPost } from './post.js';
import { showLanguages, showSwitches } from './switches.js';
import { refreshTimestamps } from './time.js';
import { learnWords, t } from './words.js';

/** Ties the channel, the switches and the command line to the connection. */
class Page {
  #connection = new Connection((event) => this.#receive(event));
  #composer = new Composer(
    (action) => this.#connection.ask(action),
    (action) => this.#act(action),
  );
  /** @type {Directory} */
  #directory = { players: [], servers: [], channels: [], locales: [] };
  #seat = { player: sessionStorage.getItem('player') ?? '', channel: sessionStorage.getItem('channel') ?? '' };
  /** The message that this player pressed, until the answer comes. */
  #pressedId = '';
  #whenReleased = waitForRelease(byId('scroller'));

  start() {
    ignoreDoubleClicks(byId('scroller'));
    document.addEventListener('click', (event) => {
      const select = document.querySelector('details[open]');
      if (select && !event.composedPath().includes(select)) select.removeAttribute('open');
    });
    document.addEventListener('keydown', (event) => {
      if (event.key !== '/' || document.querySelector('input:focus, dialog[open]')) return;
      event.preventDefault();
      this.#composer.write('/');
    });
    setInterval(refreshTimestamps, 1000);
    this.#move({});
  }

  /** @param {Partial<SeatIds>} change */
  #move = (change) => {
    this.#seat = { ...this.#seat, ...change };
    const locales = sessionStorage.getItem(`locale ${this.#seat.player}`) ?? navigator.languages.join();
    this.#connection.open({ ...this.#seat, locales });
  };

  /** Each player keeps their own, and until then has the browser's. @param {string} locale */
  #speak = (locale) => {
    sessionStorage.setItem(`locale ${this.#seat.player}`, locale);
    this.#move({});
  };

  /** @param {Action} action */
  #act = async (action) => {
    notify('');
    if (action.kind === 'press') this.#pressedId = action.messageId;
    const outcome = await this.#connection.ask(action);
    if (outcome.kind === 'unanswered') notify(t('playground-notice.unanswered'));
    if (outcome.kind === 'refused') notify(t(outcome.id, outcome.values));
    if (outcome.kind === 'modal') {
      showModal(outcome.modal, this.#directory, (fields) => void this.#act({ kind: 'submit', fields }));
    }
  };

  /** @param {PageEvent} event */
  #receive(event) {
    // An edit that waits for a click is not the answer to that click.
    const wasPressed = event.kind === 'post' && event.post.id === this.#pressedId;
    this.#whenReleased(() => {
      if (event.kind === 'hello') this.#greet(event);
      if (event.kind === 'time') showTime(event.time);
      if (event.kind === 'delete') document.getElementById(event.id)?.remove();
      if (event.kind === 'post') this.#show(event.post, wasPressed);
    });
  }

  /** Only the answer to this player's own action moves the channel. @param {Post} post @param {boolean} wasPressed */
  #show(post, wasPressed) {
    const opening = openingOf(post.id);
    const isNew = showPost({ post, directory: this.#directory, act: this.#act });
    const isAnswer = isNew ? post.actor.id === this.#seat.player : wasPressed;
    if (!isAnswer) return;
    this.#pressedId = '';
    if (isNew) scrollToLatest();
    // A vote changes only the tally, which is beside the button that was pressed.
    if (openingOf(post.id) !== opening) revealPost(post.id);
  }

  /** @param {Extract<PageEvent, { kind: 'hello' }>} hello */
  #greet(hello) {
    const { player, words, channel, directory, commands, posts } = hello;
    this.#seat = { player: player.id, channel: channel.id };
    this.#directory = directory;
    sessionStorage.setItem('player', player.id);
    sessionStorage.setItem('channel', channel.id);
    learnWords(words);
    showTime(hello.time);
    showFrame(channel.name, () => this.#act({ kind: 'command', line: 'play', values: {} }));
    offerSkips(this.#act);
    this.#composer.learn(commands, directory.players);
    showSwitches(hello, this.#move);
    showLanguages(hello, this.#speak);
    byId('posts').replaceChildren();
    for (const post of posts) showPost({ post, directory, act: this.#act });
    notify('');
    scrollToLatest();
    // On a touch screen, focus would raise the keyboard over the channel.
    if (matchMedia('(hover: hover)').matches) byId('line').focus();
  }
}

/** The first words of a message on the page. @param {string} id */
const openingOf = (id) => document.getElementById(id)?.querySelector('.body')?.textContent?.slice(0, 300);

/** The channel is laid out from the bottom, so 0 is its end and it stays there as messages grow. */
function scrollToLatest() {
  byId('scroller').scrollTop = 0;
}

new Page().start();
