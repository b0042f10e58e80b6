import { Catalog, type Named } from '../core/catalog.ts';
import type { PartNames, Story } from './graph.ts';

/** About how long a story takes a group, and how many people it suits. */
export interface StorySize {
  minutes: number;
  players: [least: number, most: number];
}

/** What a list shows of a story, without opening it. It names only the parts needed to count a player's endings. */
export interface StorySummary extends Named, PartNames, Pick<Story, 'blurb' | 'language' | 'authorId'> {
  hasRoles: boolean;
  isSeason: boolean;
  size: StorySize | null;
}

export interface LibraryStory extends StorySummary {
  open(): Story;
}

/** The stories that every server has. Listing them opens none. */
export class Library {
  readonly all: readonly LibraryStory[];
  readonly #stories: Catalog<LibraryStory>;

  constructor(stories: readonly LibraryStory[]) {
    this.all = stories;
    this.#stories = new Catalog(stories);
  }

  find(id: string): Story | undefined {
    return this.#stories.find(id)?.open();
  }

  get(id: string): Story {
    return this.#stories.get(id).open();
  }
}
