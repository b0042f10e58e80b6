import { bans } from '../../src/engine/bans.ts';
import { deleting, saving } from '../../src/engine/core/records.ts';
import { recheckOf } from '../../src/engine/gathering/live.ts';
import { withStore } from './load.ts';

/** As the host would, beside the running bot. */
export const setBanned = (game, { id }, isOn) =>
  withStore(game.settings.DATABASE_URL, (store) =>
    store.update(id, (draft) =>
      draft.set(isOn ? saving(bans, { id, since: 0 }) : deleting(bans, id), ...recheckOf(id, draft)),
    ),
  );
