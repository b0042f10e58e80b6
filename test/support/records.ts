import { saving } from '../../src/engine/core/records.ts';
import { newPlayer } from '../../src/engine/player.ts';
import { players } from '../../src/engine/saves/players.ts';

export const saveIn = (store, id) => store.read(id, (records) => records.get(players, id));

/** Changes a save, or a newcomer's if there is none. */
export const changeSave = (store, id, change, now = 0) =>
  store.update(id, (draft) => draft.set(saving(players, change(draft.get(players, id) ?? newPlayer(id, now)))));

export const putSave = (store, save) => changeSave(store, save.id, () => save);
