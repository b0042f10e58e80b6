import { basename, join } from 'node:path';
import { z } from 'zod';
import {
  achievementSchema,
  brewSchema,
  contentId,
  encounterSchema,
  gearSchema,
  ID_RULE,
  itemSchema,
  pictureSchema,
  placeSchema,
  siteSchema,
  witchSchema,
} from '../engine/content-schemas.ts';
import { Catalog } from '../engine/core/catalog.ts';
import { crimeSchema, factSchema, hauntSchema, propSchema, suspectSchema } from '../engine/mystery/content.ts';
import { openingSchema, spareSchema, twistSchema } from '../engine/tale/content.ts';
import type { World } from '../engine/world.ts';
import { HostError, messageOf } from '../host-error.ts';
import { filesUnder, packagePath, yamlFilesIn } from '../paths.ts';
import { namesIn, type WorldNames } from '../stories/stages.ts';
import { crossCheck } from './cross-check.ts';
import type { Mirror } from './translation/mirrors.ts';
import { readYaml } from './yaml-file.ts';

const SHIPPED = packagePath('content');

/** The folders of content that every world shares. */
export const SHARED_FOLDERS = ['pictures', 'mystery', 'tale'];

const asWritten: Mirror = (data) => data;

/** Reads a file that maps ids to entries. */
function readEntries<Entry extends object>(
  folder: string,
  file: string,
  schema: z.ZodType<Entry>,
  mirror: Mirror,
): (Entry & { id: string })[] {
  const path = join(folder, file);
  try {
    const entries = z
      .record(contentId, schema, { error: ({ code }) => (code === 'invalid_key' ? ID_RULE : undefined) })
      .parse(mirror(readYaml(path), file));
    return Object.entries(entries).map(([key, entry]) => ({ ...entry, id: key }));
  } catch (error) {
    throw new HostError(`${path}: ${error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error)}`);
  }
}

/** Pictures are always read from the shipped folder, since the shipped stories name them in any world. */
const readPictures = (mirror: Mirror) =>
  yamlFilesIn('content', 'pictures').flatMap((path) =>
    readEntries(SHIPPED, `pictures/${basename(path)}`, pictureSchema, mirror),
  );

/** So are the decks of the group games, which are played in any world. A mystery uses the places and things that it has. */
function readDecks({ places, items }: Pick<WorldEntries, 'places' | 'items'>, mirror: Mirror) {
  const read = <Entry extends object>(name: string, schema: z.ZodType<Entry>) =>
    readEntries(SHIPPED, `${name}.yaml`, schema, mirror);
  return {
    crimes: read('mystery/crimes', crimeSchema),
    suspects: [...read('mystery/witches', suspectSchema), ...read('mystery/townsfolk', suspectSchema)],
    haunts: read('mystery/haunts', hauntSchema).filter(({ id }) => places.some((place) => place.id === id)),
    props: read('mystery/props', propSchema).filter(({ id }) => items.some((item) => item.id === id)),
    facts: read('mystery/facts', factSchema),
    openings: read('tale/openings', openingSchema),
    spares: read('tale/spares', spareSchema),
    twists: read('tale/twists', twistSchema),
  };
}

/** A world as plain data, which a cache can hold. */
type WorldEntries = { [Kind in Exclude<keyof World, 'fish' | 'goods' | 'potions'>]: World[Kind]['all'] };

export const worldOf = (entries: WorldEntries): World => ({
  places: new Catalog(entries.places),
  items: new Catalog(entries.items),
  fish: new Catalog(entries.items.filter((item) => item.kind === 'fish')),
  goods: new Catalog(entries.items.filter((item) => item.kind === 'good')),
  potions: new Catalog(entries.items.filter((item) => item.kind === 'potion')),
  encounters: new Catalog(entries.encounters),
  witches: new Catalog(entries.witches),
  achievements: new Catalog(entries.achievements),
  gear: new Catalog(entries.gear),
  brews: new Catalog(entries.brews),
  sites: new Catalog(entries.sites),
  pictures: new Catalog(entries.pictures),
  crimes: new Catalog(entries.crimes),
  suspects: new Catalog(entries.suspects),
  haunts: new Catalog(entries.haunts),
  props: new Catalog(entries.props),
  facts: new Catalog(entries.facts),
  openings: new Catalog(entries.openings),
  spares: new Catalog(entries.spares),
  twists: new Catalog(entries.twists),
});

export function readWorld(folder = SHIPPED, mirror = asWritten): WorldEntries {
  const read = <Entry extends object>(file: string, schema: z.ZodType<Entry>) =>
    readEntries(folder, file, schema, mirror);
  const [items, places] = [read('items.yaml', itemSchema), read('places.yaml', placeSchema)];
  const entries = {
    items,
    places,
    encounters: read('encounters.yaml', encounterSchema),
    witches: read('witches.yaml', witchSchema),
    achievements: read('achievements.yaml', achievementSchema),
    gear: read('gear.yaml', gearSchema),
    brews: read('brews.yaml', brewSchema),
    sites: read('sites.yaml', siteSchema),
    pictures: readPictures(mirror),
    ...readDecks({ items, places }, mirror),
  };
  const problems = [...crossCheck(worldOf(entries))];
  if (problems.length > 0) throw new HostError(`${folder}: ${problems.join('; ')}`);
  return entries;
}

/** Every file that `readWorld` might read. */
export const worldFiles = (folder = SHIPPED) => [
  ...filesUnder(folder),
  ...SHARED_FOLDERS.flatMap((name) => yamlFilesIn('content', name)),
];

/** Reads only the names that a story's check needs, which is far quicker than the whole world. */
export const readNames = (): WorldNames =>
  namesIn({
    items: new Catalog(readEntries(SHIPPED, 'items.yaml', itemSchema, asWritten)),
    places: new Catalog(readEntries(SHIPPED, 'places.yaml', placeSchema, asWritten)),
    encounters: new Catalog(readEntries(SHIPPED, 'encounters.yaml', encounterSchema, asWritten)),
    pictures: new Catalog(readPictures(asWritten)),
  });
