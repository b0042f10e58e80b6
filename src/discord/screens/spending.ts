import { act, type Deed, type DeedType, type EventOf } from '../../engine/act.ts';
import { costOfRank } from '../../engine/avatar.ts';
import type { Goods } from '../../engine/player.ts';
import type { Content } from '../../engine/world.ts';
import type { Action } from '../actions.ts';
import { type Button, button, type Scene } from '../screen.ts';
import { coins, number, plural, shorten } from '../text.ts';

const MAX_LABEL = 80;

/** What would happen if the player did this now, or false if it would be refused. Rules are pure, so asking is free. */
export function foresee<Type extends DeedType>(scene: Scene, deed: Deed<Type>): EventOf<Type> | false {
  const outcome = act(scene.player, deed, { ...scene, random: () => 0 });
  return 'event' in outcome && outcome.event;
}

export const goodsLabel = ({ coins: amount, items = {} }: Goods, content: Content) =>
  amount
    ? coins(amount)
    : Object.entries(items)
        .map(([id, count]) => `${number(count)} ${content.items.find(id)?.name ?? id}`)
        .join(', ');

const deal =
  (verb: string) =>
  (deed: Deed<'buy' | 'sell'>, { item, quantity }: EventOf<'sell'>) =>
    button(`${verb} ${number(quantity)} ${item.name}`, { ...deed, quantity }, item.emoji);

type SpendingType = 'buy' | 'sell' | 'sellCommon' | 'use' | 'drink' | 'deliver' | 'offer';

/** Each says the verb, the amount and the item, and holds the deed to the amount that it says. */
const BUTTONS: { [Type in SpendingType]: (deed: Deed<Type>, event: EventOf<Type>, content: Content) => Button } = {
  buy: deal('Buy'),
  sell: deal('Sell'),
  sellCommon: (deed) => button('Sell all common fish', deed, '🐟'),
  use: (deed, { item }) => button(`Use 1 ${item.name}`, deed, item.emoji),
  drink: (deed, { rank }) => button(`Drink ${plural(costOfRank(rank), 'Avatar Potion')}`, { ...deed, rank }, '🌟'),
  deliver: (deed, { order: { item, quantity } }) =>
    button(`Deliver ${quantity} ${item.name}`, deed, item.emoji, 'success'),
  offer(deed, { offer: { give, want } }, content) {
    const terms = `${goodsLabel(give, content)} ${want ? `for ${goodsLabel(want, content)}` : 'as a gift'}`;
    const quantity = give.coins ?? give.items?.[deed.give] ?? 0;
    return button(shorten(`Offer ${terms}`, MAX_LABEL), { ...deed, quantity }, '🤝');
  },
};

export const isSpending = (action: Action): action is Deed<SpendingType> => action.type in BUTTONS;

/** The button for a deed that spends, wherever it is offered. There is none for a deed that could only be refused. */
export function spendButton<Type extends SpendingType>(scene: Scene, deed: Deed<Type>): Button | false {
  const event = foresee(scene, deed);
  return event && BUTTONS[deed.type as Type](deed, event, scene.content);
}
