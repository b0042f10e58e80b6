import { byId, h, weave } from './dom.js';
import { t } from './words.js';

/** Words the fixed parts of the page. @param {string} channel @param {() => void} play */
export function showFrame(channel, play) {
  document.title = t('playground-title');
  const texts = {
    title: `# ${channel}`,
    about: t('playground-about'),
    'players-heading': t('playground-players'),
    'players-hint': t('playground-players.hint'),
    'language-heading': t('playground-language'),
    send: t('playground-line.send'),
  };
  const names = {
    channels: t('playground-channels'),
    players: t('playground-players'),
    clock: t('playground-time'),
    posts: t('playground-messages'),
    suggestions: t('playground-suggestions'),
    line: t('playground-line'),
  };
  for (const [id, text] of Object.entries(texts)) byId(id).textContent = text;
  for (const [id, name] of Object.entries(names)) byId(id).ariaLabel = name;
  byId('line').setAttribute('placeholder', t('playground-line.hint'));

  const command = '/play';
  const button = h('button', { className: 'mention', onclick: play }, command);
  byId('welcome').replaceChildren(
    h('h2', { id: 'greeting' }, t('playground-welcome', { channel })),
    h('p', {}, ...weave(t('playground-welcome.begin', { command }), button)),
  );
}
