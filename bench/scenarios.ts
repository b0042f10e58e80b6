import { powersGrown } from '../src/engine/avatar/ranks.ts';
import { gain } from '../src/engine/bag.ts';
import type { Action } from '../src/engine/core/action.ts';
import { timesBrewed } from '../src/engine/crafting.ts';
import { dayOf, ordersOn } from '../src/engine/orders.ts';
import type { Player } from '../src/engine/player.ts';
import type { Mode } from '../src/engine/story/progress.ts';
import { readingOf } from '../src/engine/story/reading.ts';
import { AVATAR_POTION, HOME, SHOP } from '../src/engine/world.ts';
import type { OptionValues } from '../src/loopback/types.ts';
import { actor } from './load.ts';
import { after, content } from './saves.ts';

/** One action, with a save in which it succeeds, and the command that does the same if there is one. */
export interface Scenario {
  save: Player;
  action: Action;
  command?: [line: string, values?: OptionValues];
  /** Pressed by the owner's friend. */
  byFriend?: boolean;
}

/** Stands in a save for the id of its owner's friend. */
export const FRIEND = '1';

/** Typed so that a new action does not compile until it is timed here. */
export function scenariosFor(base: Player): Record<Action['type'], Scenario> {
  const at = (location: string, items = {}) => gain({ ...base, location }, { coins: 1000, items });
  const view = (action: Action, line?: string): Scenario => ({ save: base, action, ...(line && { command: [line] }) });
  const shopper = at(SHOP);
  const { character } = after(base, { type: 'name', name: 'Wren' });
  const hero = { ...at(HOME, { 'healing-tonic': 1 }), character: character && { ...character, health: 50 } };

  const story = content.stories.get('fifth-ingredient');
  const step = (save: Player) => ({ story: story.id, at: readingOf(save, story).at });
  const reading = (mode: Mode) => {
    const opened = after(base, { type: 'read', story: story.id, mode });
    return after(opened, { type: 'reread', ...step(opened) });
  };
  const [reader, party] = [reading('reader'), reading('party')];
  const voted = after(party, { type: 'choose', ...step(party), choice: 0 });

  const potion = content.potions.get('fire-chakra-potion');
  const day = dayOf(Date.now());
  const wanted = ordersOn(day, base, content)[0]?.item.id ?? '';
  const offer = { type: 'offer', to: FRIEND, give: 'tilapia', quantity: 1, get: 'coins', getQuantity: 5 } as const;
  const offering = after(base, offer);
  const drunk = after(at(HOME, { [AVATAR_POTION]: 1 }), { type: 'drink', rank: null });

  return {
    fish: { save: base, action: { type: 'fish', bait: false }, command: ['fish'] },
    travel: { save: base, action: { type: 'travel', place: HOME }, command: ['travel', { place: 'Geffen' }] },
    buy: { save: shopper, action: { type: 'buy', item: 'gold', quantity: 1 }, command: ['buy', { item: 'bait' }] },
    sell: {
      save: shopper,
      action: { type: 'sell', item: 'tilapia', quantity: 1 },
      command: ['sell', { item: 'Tilapias' }],
    },
    sellCommon: { save: shopper, action: { type: 'sellCommon' }, command: ['sell', { item: 'all common' }] },
    craft: {
      save: at(HOME, Object.fromEntries(potion.recipe.map((id) => [id, 1]))),
      action: { type: 'craft', potion: potion.id, brewed: timesBrewed(base, potion.id) },
    },
    read: {
      save: reader,
      action: { type: 'read', story: story.id, mode: 'party' },
      command: ['story', { story: 'fifth' }],
    },
    reread: { save: reader, action: { type: 'reread', ...step(reader) } },
    choose: { save: reader, action: { type: 'choose', ...step(reader), choice: 0 }, byFriend: true },
    closeVote: { save: voted, action: { type: 'closeVote', ...step(voted) } },
    name: { save: base, action: { type: 'name', name: 'Wren' }, command: ['character', { name: 'Wren' }] },
    adventure: {
      save: hero,
      action: { type: 'adventure', encounter: 'riddling-door' },
      command: ['adventure', { encounter: 'door' }],
    },
    use: { save: hero, action: { type: 'use', item: 'healing-tonic' }, command: ['use', { item: 'tonic' }] },
    rest: { save: hero, action: { type: 'rest' }, command: ['rest'] },
    drink: { save: at(HOME, { [AVATAR_POTION]: 1 }), action: { type: 'drink', rank: null } },
    grow: { save: drunk, action: { type: 'grow', power: 'earth', grown: powersGrown(drunk) } },
    deliver: { save: at(HOME, { [wanted]: 20 }), action: { type: 'deliver', day, slot: 0, item: wanted } },
    claim: view({ type: 'claim' }),
    offer: { save: base, action: offer, command: ['trade', { friend: actor(-1), give: 'tilapia', get: '5 coins' }] },
    withdraw: { save: offering, action: { type: 'withdraw', offer: offering.lastOfferId } },
    answerOffer: {
      save: offering,
      action: { type: 'answerOffer', offer: offering.lastOfferId, accept: true },
      byFriend: true,
    },
    menu: view({ type: 'menu' }, 'play'),
    menuAside: view({ type: 'menuAside' }),
    close: view({ type: 'close' }),
    bag: view({ type: 'bag' }, 'bag'),
    store: view({ type: 'store' }, 'shop'),
    shelf: view({ type: 'shelf', side: 'sell', page: 0 }),
    counter: view({ type: 'counter', side: 'sell', item: 'tilapia' }),
    potions: view({ type: 'potions' }, 'craft'),
    recipe: { save: base, action: { type: 'recipe', potion: potion.id }, command: ['craft', { potion: 'wind' }] },
    stories: view({ type: 'stories', mode: null, page: 0 }),
    status: { save: hero, action: { type: 'status' }, command: ['character'] },
    encounters: { save: hero, action: { type: 'encounters' }, command: ['adventure'] },
    supplies: view({ type: 'supplies' }, 'use'),
    avatar: view({ type: 'avatar' }),
    confirmGrow: { save: drunk, action: { type: 'confirmGrow', power: 'earth' } },
    orders: view({ type: 'orders' }, 'orders'),
    journal: view({ type: 'journal', tab: 'achievements', page: 0 }, 'journal'),
    offers: view({ type: 'offers', page: 0 }, 'trade'),
    help: view({ type: 'help' }, 'help'),
    privacy: view({ type: 'privacy' }),
    confirmErase: view({ type: 'confirmErase' }, 'data delete'),
    leaderboard: view({ type: 'leaderboard', board: 'coins' }, 'leaderboard'),
    exportData: view({ type: 'exportData' }, 'data export'),
    eraseData: view({ type: 'eraseData', createdAt: base.createdAt }),
    askName: view({ type: 'askName' }),
    askQuantity: view({ type: 'askQuantity', side: 'buy', item: 'gold' }),
  };
}
