/*
 * A member's story has the id `<server>_<number>`, or `<server>~<number>` as a draft. No other id can have those
 * marks.
 */

export const shelfStoryId = (serverId: string, number: number) => `${serverId}_${number.toString(36)}`;

export const draftId = (id: string) => id.replace('_', '~');
export const publishedId = (id: string) => id.replace('~', '_');
export const isDraft = (id: string) => id.includes('~');

/** The id of the server whose shelf has this story, or undefined for a story that every server has. */
export const shelfHolding = (id: string) => /^(.+)[_~]/.exec(id)?.[1];
