/** @import { PageEvent } from '../protocol.ts' */
/** @import { SeatIds } from './connection.js' */
import { avatar, byId, h } from './dom.js';
import { t } from './words.js';

/**
 * Shows who is playing and where, with buttons to change either.
 * @param {Extract<PageEvent, { kind: 'hello' }>} hello
 * @param {(change: Partial<SeatIds>) => void} move
 */
export function showSwitches({ player, channel, directory: { players, servers, channels } }, move) {
  const serverGroups = servers.map((server) => {
    const buttons = channels
      .filter(({ guildId }) => guildId === server.id)
      .map(({ id, name }) =>
        h('button', { onclick: () => move({ channel: id }), ariaCurrent: String(id === channel.id) }, `#${name}`),
      );
    const name = t('playground-server', { server: server.name });
    return h('div', { role: 'group', ariaLabel: name }, h('small', {}, name), ...buttons);
  });
  const managerId = servers.find(({ id }) => id === channel.guildId)?.managerId;
  const playerButtons = players.map((each) =>
    h(
      'button',
      { onclick: () => move({ player: each.id }), ariaPressed: String(each.id === player.id) },
      avatar(each),
      h(
        'span',
        {},
        each.name,
        each.id === managerId && h('small', { className: 'manager' }, t('playground-players.manager')),
      ),
    ),
  );
  byId('channels').replaceChildren(...serverGroups);
  byId('players').replaceChildren(...playerButtons);
}

/** In that language itself, as in Discord's settings. @param {string} locale */
function languageName(locale) {
  const name =
    new Intl.DisplayNames(locale, { type: 'language', languageDisplay: 'standard', style: 'short' }).of(locale) ??
    locale;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(locale));
}

/**
 * Shows the language of this player's Discord, and offers the others.
 * @param {Extract<PageEvent, { kind: 'hello' }>} hello
 * @param {(locale: string) => void} speak
 */
export function showLanguages({ player, directory: { locales } }, speak) {
  const select = /** @type {HTMLSelectElement} */ (byId('locale'));
  const options = locales.map((value) => h('option', { value }, languageName(value)));
  select.replaceChildren(...options.sort((a, b) => a.text.localeCompare(b.text)));
  select.value = player.locale ?? '';
  select.onchange = () => speak(select.value);
  select.ariaLabel = t('playground-language.whose', { player: player.name });
}
