/** @import { PageEvent } from '../protocol.ts' */
/** @import { SeatIds } from './connection.js' */
import { avatar, byId, h } from './dom.js';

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
    const name = `${server.name} server`;
    return h('div', { role: 'group', ariaLabel: name }, h('small', {}, name), ...buttons);
  });
  const managerId = servers.find(({ id }) => id === channel.guildId)?.managerId;
  const playerButtons = players.map((each) =>
    h(
      'button',
      { onclick: () => move({ player: each.id }), ariaPressed: String(each.id === player.id) },
      avatar(each),
      h('span', {}, each.name, each.id === managerId && h('small', { className: 'manager' }, 'Manager')),
    ),
  );
  byId('channels').replaceChildren(...serverGroups);
  byId('players').replaceChildren(...playerButtons);
  byId('title').textContent = `# ${channel.name}`;
  byId('greeting').textContent = `Welcome to #${channel.name}`;
}
