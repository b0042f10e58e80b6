import type { Stat } from './character/sheet.ts';
import type { Range } from './random.ts';
import { refuse } from './refusal.ts';
import type { Story } from './story/graph.ts';

/** Ids that the rules name. The loader checks that the content has them. */
export const HOME = 'geffen';
export const STORE = 'holgrehenn-store';
export const BAIT = 'magical-bait';
export const RELIC = 'ancient-relic';
export const AVATAR_POTION = 'ymirs-avatar-potion';

export interface Named {
  id: string;
  name: string;
  emoji: string;
  aliases?: string[];
}

export type Activity = 'craft' | 'shop' | 'fish';

export interface Place extends Named {
  activity: Activity;
  colour: number;
  blurb: string;
}

export interface Fish extends Named {
  kind: 'fish';
  sellsFor: number;
  water: string;
  rare: boolean;
  grams: Range;
  quips: string[];
}

export interface Good extends Named {
  kind: 'good';
  sellsFor: number;
  price: number;
  heals?: number | undefined;
  boosts?: Stat | undefined;
  blurb: string;
}

export interface Potion extends Named {
  kind: 'potion';
  sellsFor: number;
  recipe: string[];
  blurb: string;
}

export type Item = Fish | Good | Potion;

export const isUsable = (item: Item): item is Good => item.kind === 'good' && Boolean(item.heals ?? item.boosts);

export interface Encounter extends Named {
  place: string;
  blurb: string;
  stats: Stat[];
  difficulty: number;
  xp: number;
  coins: Range;
  /** The chance of each item. */
  loot: Record<string, number>;
  damage: Range;
  wins: string[];
  losses: string[];
}

export interface Witch extends Named {
  asks: string[];
}

export const MEASURES = [
  'fish',
  'rareFish',
  'species',
  'heaviestKg',
  'potions',
  'rank',
  'wins',
  'level',
  'endings',
  'orders',
  'streak',
] as const;
export type Measure = (typeof MEASURES)[number];

export interface Achievement extends Named {
  blurb: string;
  measure: Measure;
  goal: number;
  coins: number;
}

/** Content of one kind, in the order of its file. */
export class Catalog<Entry extends { id: string }> {
  readonly all: readonly Entry[];
  readonly #byId: Map<string, Entry>;

  constructor(entries: readonly Entry[]) {
    this.all = entries;
    this.#byId = new Map(entries.map((entry) => [entry.id, entry]));
  }

  find(id: string): Entry | undefined {
    return this.#byId.get(id);
  }

  /** An unknown id comes from a button that outlived its content, so it is refused and not an error. */
  get(id: string): Entry {
    return this.find(id) ?? refuse({ code: 'outdated' });
  }
}

export interface World {
  places: Catalog<Place>;
  items: Catalog<Item>;
  fish: Catalog<Fish>;
  goods: Catalog<Good>;
  potions: Catalog<Potion>;
  encounters: Catalog<Encounter>;
  witches: Catalog<Witch>;
  achievements: Catalog<Achievement>;
}

export interface Content extends World {
  stories: Catalog<Story>;
}

/** Where an item is caught, bought or crafted. */
export function sourceOf(item: Item): string {
  if (item.kind === 'fish') return item.water;
  return item.kind === 'potion' ? HOME : STORE;
}
