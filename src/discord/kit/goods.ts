import type { Translate } from '../../content/words.ts';
import type { Named } from '../../engine/core/catalog.ts';
import type { Goods, Tally } from '../../engine/core/goods.ts';
import { COINS } from '../../engine/trade/trading.ts';
import type { Scene } from './screen.ts';
import { titled } from './text.ts';

type Words = Pick<Scene, 'content' | 't'>;

/** Money, as something to name in a trade or a leaderboard. */
export const money = (t: Translate): Named => ({
  id: COINS,
  name: t('money'),
  emoji: '🪙',
  aliases: t('money.aliases').split(', '),
});

export const purse = ({ player, t }: Scene) => t('purse', { coins: player.coins });

/** An item that the content has dropped stays in the bag, under its id. */
export function itemName(id: string, { content, t }: Words): string {
  const item = content.items.find(id);
  return item ? titled(item) : t('item-retired', { id });
}

export const itemLines = (items: Tally, scene: Words) =>
  Object.entries(items).map(([id, count]) => scene.t('item-count', { item: itemName(id, scene), count }));

export function goodsText({ coins, items = {} }: Goods, scene: Words): string {
  return [...(coins ? [scene.t('goods-coins', { coins })] : []), ...itemLines(items, scene)].join(', ');
}

/** The same for a button, which shows no Markdown. */
export function goodsLabel({ coins, items = {} }: Goods, { content, t }: Words): string {
  const label = ([id, count]: [string, number]) => t('item-label', { item: content.items.find(id)?.name ?? id, count });
  return coins ? t('coins', { coins }) : Object.entries(items).map(label).join(', ');
}
