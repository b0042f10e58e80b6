/** @import { Actor } from '../../loopback/types.ts' */
/** @import { Action, PageEvent, Post } from '../protocol.ts' */
import { Composer } from './composer.js';
import { Connection } from './connection.js';
import { avatar, byId, h, notify } from './dom.js';
import { ignoreDoubleClicks } from './double-click.js';
import { showModal } from './modal.js';
import { revealPost, showPost } from './post.js';
import { refreshTimestamps } from './time.js';

/** Ties the channel, the player switch and the command line to the connection. */
class Page {
  #connection = new Connection((event) => this.#receive(event));
  #composer = new Composer(
    (action) => this.#connection.ask(action),
    (action) => this.#act(action),
  );
  /** @type {Actor[]} */
  #players = [];
  #playerId = sessionStorage.getItem('player') ?? '';
  /** The message that this player pressed, until the answer comes. */
  #pressedId = '';

  start() {
    ignoreDoubleClicks(byId('scroller'));
    byId('play').onclick = () => this.#act({ kind: 'command', line: 'play', values: {} });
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
    this.#connection.open(this.#playerId);
  }

  /** @param {Action} action */
  #act = async (action) => {
    notify('');
    if (action.kind === 'press') this.#pressedId = action.messageId;
    const outcome = await this.#connection.ask(action);
    if (outcome.kind === 'unanswered') notify('The application did not respond.');
    if (outcome.kind === 'refused') notify(outcome.reason);
    if (outcome.kind === 'modal') {
      showModal(outcome.modal, this.#players, (fields) => void this.#act({ kind: 'submit', fields }));
    }
  };

  /** @param {PageEvent} event */
  #receive(event) {
    if (event.kind === 'hello') this.#greet(event);
    if (event.kind === 'delete') document.getElementById(event.id)?.remove();
    if (event.kind === 'post') this.#show(event.post);
  }

  /** Only the answer to this player's own action moves the channel. @param {Post} post */
  #show(post) {
    const opening = openingOf(post.id);
    const isNew = showPost({ post, players: this.#players, act: this.#act });
    const isAnswer = isNew ? post.actor.id === this.#playerId : post.id === this.#pressedId;
    if (!isAnswer) return;
    this.#pressedId = '';
    if (isNew) scrollToLatest();
    // A vote changes only the tally, which is beside the button that was pressed.
    if (openingOf(post.id) !== opening) revealPost(post.id);
  }

  /** @param {Extract<PageEvent, { kind: 'hello' }>} hello */
  #greet({ player, players, commands, posts }) {
    this.#playerId = player.id;
    this.#players = players;
    sessionStorage.setItem('player', player.id);
    this.#composer.learn(commands, players);
    const switches = players.map((each) => {
      const onclick = () => this.#connection.open(each.id);
      return h('button', { onclick, ariaPressed: String(each.id === player.id) }, avatar(each), each.name);
    });
    byId('players').replaceChildren(...switches);
    byId('posts').replaceChildren();
    for (const post of posts) showPost({ post, players, act: this.#act });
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
