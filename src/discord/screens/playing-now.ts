import { channelMention, messageLink } from 'discord.js';
import { plain } from '../../engine/core/markdown.ts';
import { gamesOnNow } from '../../engine/gathering/game.ts';
import { GAMES } from '../../engine/gathering/live.ts';
import { ownerOfTable, storyOfTable } from '../../engine/story/table.ts';
import type { Scene, Screen } from '../kit/screen.ts';
import { DIVIDER, lines } from '../kit/screen.ts';

const SHOWN = 3;

/**
 * Leads to the games that are on in this server. Only one in this very channel is named. For any other there is just a
 * link, which Discord neither names nor opens for somebody who can't see that channel.
 */
export function playingNow(scene: Scene): Screen['blocks'] {
  const { serverId, channelId: here, player, t } = scene;
  const games = GAMES.flatMap((game) => gamesOnNow(game.kind, SHOWN, scene).map((each) => ({ game, ...each })))
    .filter(({ id }) => ownerOfTable(id) !== player.id)
    .sort((a, b) => a.hour - b.hour)
    .slice(0, SHOWN);
  if (!serverId || games.length === 0) return [];

  const line = ({ game, id, channelId, messageId }: (typeof games)[number]) => {
    const link = messageId ? messageLink(channelId, messageId, serverId) : channelMention(channelId);
    const name = channelId === here && game.variants?.(scene).find((each) => each.id === storyOfTable(id))?.name;
    return name ? t('playing-now.named', { name: plain(name), link }) : t('playing-now.game', { link });
  };
  return [lines(t('playing-now'), ...games.map(line)), DIVIDER];
}
