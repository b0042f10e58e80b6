import type { Catalog } from '../engine/core/catalog.ts';
import { sum } from '../engine/core/sum.ts';
import { CLUE_KINDS, FOUR, SLOTS } from '../engine/mystery/clues.ts';
import { AVATAR_POTION, BAIT, HOME, MOSS, RELIC, SHOP, TONIC, type World } from '../engine/world.ts';

function* unknown(ids: string[], catalog: Catalog<{ id: string }>, user: string) {
  for (const id of ids) if (!catalog.find(id)) yield `${user} needs "${id}", which does not exist`;
}

function* checkMysteries({ crimes, suspects, haunts, props, facts }: World): Generator<string> {
  if (crimes.all.length === 0) yield 'a mystery needs a crime';
  if (haunts.all.length < FOUR.length) yield 'a mystery needs four haunts that are places';
  const alike = Object.values(Object.groupBy(props.all, ({ smell }) => smell));
  if (alike.filter(({ length }) => length > 1).length < 2) yield 'a mystery needs two smells with two props each';
  for (const { id, motives } of crimes.all) {
    yield* unknown(Object.keys(motives), suspects, id);
    if (Object.keys(motives).length < FOUR.length) yield `${id} needs motives for four suspects`;
  }
  yield* unknown(CLUE_KINDS, facts, 'a mystery');
  for (const kind of CLUE_KINDS)
    for (const slot of SLOTS[kind])
      if (facts.find(kind)?.text.some((text) => !text.toLowerCase().includes(`{${slot}}`)))
        yield `every wording of the fact "${kind}" needs {${slot}}`;
}

function* checkTales({ openings, spares, twists }: World): Generator<string> {
  if (openings.all.length === 0) yield 'a tale needs an opening';
  for (const use of ['middle', 'ending', 'title'])
    if (!spares.all.some((spare) => spare.for === use)) yield `a tale needs a spare line for "${use}"`;
  for (const needs of ['nothing', 'ending'])
    if (!twists.all.some((twist) => twist.needs === needs)) yield `a tale needs a twist that needs "${needs}"`;
}

/** What no single file's schema can see: references from one entry to another. */
export function* crossCheck(world: World): Generator<string> {
  const { places, items, fish, potions, encounters, sites, gear } = world;
  yield* checkMysteries(world);
  yield* checkTales(world);
  yield* unknown([HOME, SHOP], places, 'the game');
  yield* unknown([BAIT, TONIC, RELIC, MOSS, AVATAR_POTION], items, 'the game');
  for (const potion of potions.all) {
    // The guide expects Chakra Potions to be made of plain materials, and the Avatar Potion of them.
    const isAvatar = potion.id === AVATAR_POTION;
    const materials = potion.recipe.flatMap((id) => items.find(id) ?? []);
    yield* unknown(potion.recipe, items, potion.id);
    if (new Set(potion.recipe).size < potion.recipe.length) yield `${potion.id} lists a material twice`;
    if (materials.some((item) => item.id === AVATAR_POTION || (item.kind === 'potion') !== isAvatar)) {
      yield `${potion.id} must be made of ${isAvatar ? 'other potions only' : 'things that are not potions'}`;
    }
    if (potion.sellsFor > sum(materials.map(({ sellsFor }) => sellsFor))) {
      yield `${potion.id} sells for more than its materials do`;
    }
  }
  for (const { id, place, approaches } of encounters.all) {
    yield* unknown([place], places, id);
    yield* unknown(
      approaches.flatMap(({ loot }) => Object.keys(loot)),
      items,
      id,
    );
  }
  for (const { id, depth, rooms } of sites.all) {
    const last = Object.values(rooms).filter(({ isLast }) => isLast).length;
    if (last === 0 || Object.keys(rooms).length - last < depth - 1)
      yield `${id} needs a last room, and ${depth - 1} others`;
  }
  for (const each of gear.all) yield* unknown(Object.keys(each.items), items, each.id);
  for (const kind of ['rod', 'tackle']) {
    if (!gear.all.some((each) => each.kind === kind && each.price === 0)) yield `the game needs a ${kind} that is free`;
  }
  for (const { id, water, bites, legend, rare } of fish.all) {
    const place = places.find(water);
    if (place?.activity !== 'fish') yield `${id} lives in "${water}", which is not a place to fish`;
    if (bites.tackle && gear.find(bites.tackle)?.kind !== 'tackle')
      yield `${id} bites on "${bites.tackle}", which is no tackle`;
    if (place?.rank === 0 && (legend || Object.keys(bites).length > 0))
      yield `${id} has conditions, so "${water}" needs a rank`;
    if (legend && !rare) yield `${id} is a legend, so it must be rare too`;
  }
  for (const { id } of places.all.filter(({ activity }) => activity === 'fish')) {
    const here = fish.all.filter(({ water }) => water === id);
    const alwaysBites = here.some(({ rare, bites }) => !rare && Object.keys(bites).length === 0);
    if (!alwaysBites || !here.some(({ rare }) => rare))
      yield `${id} needs both a common and a rare fish, and a common one that always bites`;
  }
}
