import type { z } from 'zod';
import type {
  achievementSchema,
  brewSchema,
  encounterSchema,
  gearSchema,
  itemSchema,
  pictureSchema,
  placeSchema,
  siteSchema,
  witchSchema,
} from './content-schemas.ts';
import type { Catalog } from './core/catalog.ts';
import type { crimeSchema, factSchema, hauntSchema, propSchema, suspectSchema } from './mystery/content.ts';
import type { Library } from './story/library.ts';
import type { openingSchema, spareSchema, twistSchema } from './tale/content.ts';

/** Ids that the rules name. The loader checks that the content has them. */
export const HOME = 'geffen';
export const SHOP = 'holgrehenn-store';
export const BAIT = 'magical-bait';
export const TONIC = 'healing-tonic';
export const RELIC = 'ancient-relic';
export const MOSS = 'witchmoss';
export const AVATAR_POTION = 'ymirs-avatar-potion';

type Entry<Schema extends z.ZodType> = z.output<Schema> & { id: string };

export type Place = Entry<typeof placeSchema>;
export type Activity = Place['activity'];
export type Item = Entry<typeof itemSchema>;
export type Fish = Extract<Item, { kind: 'fish' }>;
export type Good = Extract<Item, { kind: 'good' }>;
export type Potion = Extract<Item, { kind: 'potion' }>;
export type Encounter = Entry<typeof encounterSchema>;
export type WayIn = Encounter['approaches'][number];
export type Gear = Entry<typeof gearSchema>;
export type Rod = Extract<Gear, { kind: 'rod' }>;
export type Site = Entry<typeof siteSchema>;
export type Room = Site['rooms'][string];
type Brew = Entry<typeof brewSchema>;
export type Witch = Entry<typeof witchSchema>;
export type Achievement = Entry<typeof achievementSchema>;
type StoryPicture = Entry<typeof pictureSchema>;
export type Crime = Entry<typeof crimeSchema>;
export type Suspect = Entry<typeof suspectSchema>;
type Haunt = Entry<typeof hauntSchema>;
type Prop = Entry<typeof propSchema>;
type Fact = Entry<typeof factSchema>;
type Opening = Entry<typeof openingSchema>;
export type Spare = Entry<typeof spareSchema>;
export type Twist = Entry<typeof twistSchema>;
export type Measure = Achievement['measure'];

/** A water that a rank opens, where what bites depends on the hour, the weather and the tackle. */
export const isFar = ({ rank }: Place) => rank > 0;

/** The fish that everybody can catch at any time. */
export const firstFish = ({ fish, places }: World) => fish.all.filter(({ water }) => !isFar(places.get(water)));
export const commonFirstFish = (world: World) => firstFish(world).filter(({ rare }) => !rare);
export const rareFirstFish = (world: World) => firstFish(world).filter(({ rare }) => rare);

export const chakraPotions = ({ potions }: World) => potions.all.filter(({ id }) => id !== AVATAR_POTION);

export const isUsable = (item: Item): item is Good => item.kind === 'good' && Boolean(item.heals ?? item.boosts);

export interface World {
  places: Catalog<Place>;
  items: Catalog<Item>;
  fish: Catalog<Fish>;
  goods: Catalog<Good>;
  potions: Catalog<Potion>;
  encounters: Catalog<Encounter>;
  witches: Catalog<Witch>;
  achievements: Catalog<Achievement>;
  pictures: Catalog<StoryPicture>;
  gear: Catalog<Gear>;
  sites: Catalog<Site>;
  brews: Catalog<Brew>;
  crimes: Catalog<Crime>;
  suspects: Catalog<Suspect>;
  haunts: Catalog<Haunt>;
  props: Catalog<Prop>;
  facts: Catalog<Fact>;
  openings: Catalog<Opening>;
  spares: Catalog<Spare>;
  twists: Catalog<Twist>;
}

export interface Content extends World {
  stories: Library;
}

/** Where an item is caught, bought, crafted, or first found. */
export function sourceOf(item: Item): string {
  if (item.kind === 'fish') return item.water;
  return item.kind === 'good' ? SHOP : HOME;
}
