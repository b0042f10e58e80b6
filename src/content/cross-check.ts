import { AVATAR_POTION, BAIT, type Catalog, type Content, HOME, STORE } from '../engine/world.ts';

function* unknown(ids: string[], catalog: Catalog<{ id: string }>, user: string) {
  for (const id of ids) if (!catalog.find(id)) yield `${user} needs "${id}", which does not exist`;
}

/** What no single file's schema can see: references from one entry to another. */
export function* crossCheck({ places, items, fish, potions }: Content): Generator<string> {
  yield* unknown([HOME, STORE], places, 'the game');
  yield* unknown([BAIT, AVATAR_POTION], items, 'the game');
  for (const { id, recipe } of potions.all) yield* unknown(recipe, items, id);
  for (const { id, water } of fish.all) {
    if (places.find(water)?.activity !== 'fish') yield `${id} lives in "${water}", which is not a place to fish`;
  }
  for (const { id } of places.all.filter(({ activity }) => activity === 'fish')) {
    const rarities = new Set(fish.all.filter(({ water }) => water === id).map(({ rare }) => rare));
    if (rarities.size < 2) yield `${id} needs both a common and a rare fish`;
  }
}
