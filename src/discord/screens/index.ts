import type { DeedType, EventOf } from '../../engine/act.ts';
import type { View, ViewType } from '../actions.ts';
import { privately, type Scene, type Screen } from '../screen.ts';
import { encounterResult, encounters } from './adventure.ts';
import { avatar, confirmGrow, drank, grew } from './avatar.ts';
import { bag } from './bag.ts';
import { named, resting, status, supplies, used } from './character.ts';
import { crafted, potions, recipe } from './crafting.ts';
import { confirmErase, privacy } from './data.ts';
import { catchScreen } from './fishing.ts';
import { help } from './help.ts';
import { claimed, journal } from './journal.ts';
import { delivered, orders } from './orders.ts';
import { closed, menu, placeScreen } from './places.ts';
import { counter, receipt, shelf, soldCommon, storeFront } from './store.ts';
import { storyScreen } from './story.ts';
import { storyList } from './story-list.ts';
import { offerClosed, offered } from './trade.ts';

export const deedScreens: { [Type in DeedType]: (scene: Scene, event: EventOf<Type>) => Screen } = {
  travel: (scene, { place }) => placeScreen(scene, place),
  fish: catchScreen,
  buy: (scene, event) => receipt(scene, 'buy', event),
  sell: (scene, event) => receipt(scene, 'sell', event),
  sellCommon: soldCommon,
  craft: crafted,
  read: (scene, { story, mode = null }) =>
    story ? storyScreen(scene, { story }) : storyList(scene, { mode, page: 0 }),
  reread: storyScreen,
  choose: storyScreen,
  closeVote: storyScreen,
  name: named,
  adventure: encounterResult,
  use: used,
  rest: resting,
  drink: drank,
  grow: grew,
  deliver: delivered,
  claim: claimed,
  offer: offered,
  withdraw: offerClosed,
  answerOffer: offerClosed,
};

export const viewScreens: { [Type in ViewType]: (scene: Scene, view: View<Type>) => Screen } = {
  menu,
  menuAside: (scene) => privately(menu(scene)),
  close: () => closed,
  bag,
  store: (scene) => storeFront(scene),
  shelf,
  counter,
  potions: (scene) => potions(scene),
  recipe,
  stories: storyList,
  status,
  encounters,
  supplies,
  avatar,
  confirmGrow,
  orders,
  journal,
  help: () => help,
  privacy: () => privacy,
  confirmErase,
};
