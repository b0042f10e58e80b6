import type { Translate } from '../src/content/words.ts';
import { GEAR } from '../src/discord/kit/links.ts';
import { declining } from '../src/discord/kit/refusals.ts';
import type { Intent } from '../src/discord/kit/screen.ts';
import { type NameAndAmount, splitAmount } from '../src/discord/reading/amounts.ts';
import { type Command, nameOption, quantityOption } from '../src/discord/reading/command.ts';
import { gearNamed, withAcquaintance } from '../src/discord/reading/goods.ts';
import { isOneOf } from '../src/discord/reading/names.ts';
import { resolveName, withAmount } from '../src/discord/reading/typed.ts';
import { rareByName, shopScreens } from '../src/discord/screens/shop.ts';
import { held } from '../src/engine/bag.ts';
import type { Amount } from '../src/engine/core/amount.ts';
import { commonCatch, sell, sellCommon } from '../src/engine/shop.ts';

const ALL_COMMON = 'all-common-fish';
const RARE = 'rare-fish';
const allCommon = (t: Translate) => ({ id: ALL_COMMON, name: t('sell-common-name'), emoji: '🐟' });
const anyRare = (t: Translate) => ({
  id: RARE,
  name: t('sell-rare-name'),
  emoji: '🐠',
  aliases: t('sell-rare-name.aliases').split(', '),
});

/** Rare fish are sold by name alone, so "all" and "all fish" mean the common ones. */
const isAllFish = (read: NameAndAmount, t: Translate) =>
  'name' in read &&
  read.amount === 'all' &&
  (!read.name || isOneOf(read.name, ['fish', ...t('sell-common-name.kind').split(',')]));

function saleOf(id: string, amount: Amount | null): Intent {
  if (id === RARE) return (scene) => rareByName(scene, amount ?? 'all');
  if (id !== ALL_COMMON) return sell({ item: id, quantity: amount ?? 1 });
  return (amount ?? 'all') === 'all' ? sellCommon() : declining('sell-common-in-part');
}

export const sellCommand: Command = {
  name: 'sell',
  topic: 'potions',
  screens: shopScreens,
  options: { item: nameOption({ required: true }), quantity: quantityOption() },
  takesAmounts: true,
  intent(typed, content, t) {
    const [text, quantity] = [typed.getString('item') ?? '', typed.getInteger('quantity')];
    if (isAllFish(splitAmount(text, t, quantity), t)) return sellCommon();
    const candidates = [allCommon(t), anyRare(t), ...content.items.all];
    return withAcquaintance(content, (isKnown) =>
      withAmount(text, quantity, candidates, t, (name, amount) =>
        gearNamed(name, content, t)
          ? declining('gear-stays', GEAR)
          : resolveName(name, candidates, ({ id }) => saleOf(id, amount), isKnown),
      ),
    );
  },
  suggest({ player, content, t }) {
    const { count, coins } = commonCatch(player, content);
    const owned = content.items.all
      .filter(({ id }) => held(player, id) > 0)
      .map((item) => ({ ...item, note: t('sell-note', { coins: item.sellsFor, count: held(player, item.id) }) }));
    return count > 0 ? [{ ...allCommon(t), note: t('sell-common-name.note', { count, coins }) }, ...owned] : owned;
  },
};
