import { z } from 'zod';
import type { Kind, Records } from '../core/records.ts';
import type { PartNames, Story } from './graph.ts';
import { idOf } from './graph.ts';
import { shelfHolding } from './shelf/ids.ts';

/** A player keeps their place in this many stories, over all servers. */
export const MAX_PLACES = 100;
/** Of members' stories. Past it, those of the story in which they last found one longest ago are forgotten. */
export const MAX_MEMBERS_ENDINGS = 2000;

const logSchema = z.strictObject({
  id: z.string(),
  /** The stories in which they have a place, the one that last moved at the end. Each place is in its own table. */
  places: z.array(z.strictObject({ story: z.string(), isOver: z.boolean() })),
  /** The endings found, as a story's reader or in its cast, the latest story last. */
  endings: z.array(z.strictObject({ story: z.string(), found: z.array(z.string()) })),
});

export type StoryLog = z.infer<typeof logSchema>;

/** What one player has read. It is apart from their save, so that fishing never has to read or write it. */
export const storyLogs: Kind<StoryLog> = {
  name: 'story-log',
  schema: logSchema,
  people: ({ id }) => [id],
  export: ({ endings }) => ({
    stories: Object.fromEntries(endings.map(({ story, found }) => [story, { ...NO_PLACE, found }])),
  }),
  forget: () => undefined,
  ownerOf: (id) => id,
};

/** How an export shows a story that the player has only been in the cast of. */
const NO_PLACE = { path: [], flags: {}, finished: false };

export const emptyLog = (id: string): StoryLog => ({ id, places: [], endings: [] });
export const logOf = (userId: string, records: Records) => records.get(storyLogs, userId) ?? emptyLog(userId);

export const foundIds = ({ endings }: StoryLog, storyId: string) =>
  endings.find(({ story }) => story === storyId)?.found ?? [];

export const foundIn = (log: StoryLog, story: PartNames & { id: string }) =>
  new Set(foundIds(log, story.id).map((id) => idOf(id, story)));

export const endingsFound = (log: StoryLog, story: PartNames & { id: string }) => ({
  count: foundIn(log, story).intersection(story.endings).size,
  total: story.endings.size,
});

/** The very same log if that is already its latest place. */
export function withPlace(log: StoryLog, story: string, isOver: boolean): StoryLog {
  const latest = log.places.at(-1);
  if (latest?.story === story && latest.isOver === isOver) return log;
  return { ...log, places: [...log.places.filter((each) => each.story !== story), { story, isOver }] };
}

export function withEnding(log: StoryLog, story: Story, ending: string): StoryLog {
  const others = log.endings.filter((each) => each.story !== story.id);
  const found = [...foundIn(log, story), ending];
  let room = MAX_MEMBERS_ENDINGS - (story.authorId ? found.length : 0);
  const fits = (each: StoryLog['endings'][number]) => {
    if (shelfHolding(each.story)) room -= each.found.length;
    return room >= 0 || !shelfHolding(each.story);
  };
  return { ...log, endings: [...others.reverse().filter(fits).reverse(), { story: story.id, found }] };
}
