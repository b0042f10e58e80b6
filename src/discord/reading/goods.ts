import type { Translate } from '../../content/words.ts';
import type { Action } from '../../engine/core/action.ts';
import type { Named } from '../../engine/core/catalog.ts';
import { hasMet } from '../../engine/waters/bites.ts';
import { type Content, isFar } from '../../engine/world.ts';
import { gearItemView, gearView } from '../kit/links.ts';
import type { Intent } from '../kit/screen.ts';
import { shelfFor } from '../screens/gear.ts';
import { isOneOf, meanings, surelyNames } from './names.ts';
import { Pending } from './pending.ts';

/**
 * Runs `read`, telling it which things the player has met. Only a far fish may be a stranger, so the save is fetched
 * only if one is asked about.
 */
export function withAcquaintance(
  content: Content,
  read: (isKnown: (entry: Named) => boolean) => Intent,
): Intent | Pending {
  const farFish = ({ id }: Named) => {
    const fish = content.fish.find(id);
    return fish && isFar(content.places.get(fish.water)) ? fish : undefined;
  };
  let needsSave = false;
  const intent = read((entry) => {
    needsSave ||= farFish(entry) !== undefined;
    return true;
  });
  if (!needsSave) return intent;
  return new Pending(({ consult }) =>
    consult(({ player }) => read((entry) => !farFish(entry) || hasMet(player, entry.id))),
  );
}

/** The outfitter's page or shelf, if the text names its goods and nothing that goes in a bag. */
export function gearNamed(text: string, { items, gear }: Content, own: Translate): Action | undefined {
  if (items.all.some((item) => surelyNames(text, item))) return undefined;
  const shelf = gearView.fields.shelf.options.find((shelf) =>
    [own, own.english ?? own].some((t) => isOneOf(text, t('gear-words', { shelf }).split(','))),
  );
  if (shelf) return gearView({ shelf, page: 0 });
  const [first, second] = meanings(text, gear.all).filter((each) => surelyNames(text, each));
  return first && (second ? gearView({ shelf: shelfFor(first), page: 0 }) : gearItemView({ gear: first.id }));
}
