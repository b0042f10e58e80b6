import { inert } from '../../core/markdown.ts';
import type { Story } from '../graph.ts';
import type { StoryText } from './shelves.ts';

/** The fields that are made inert as they are stored. A page's text is made inert later, once its pieces are joined. */
const SHOWN = new Set(['name', 'blurb', 'credit', 'title', 'clue', 'motive', 'text', 'summary']);

/** Serialises a member's story for its shelf, without its rewards. */
export function toStoredJson({ id: _id, variables, ...story }: Story): string {
  const rest = {
    ...story,
    variables: Object.entries(variables),
    passages: [...story.passages.values()],
    endings: Array.from(story.endings.values(), ({ reward: _reward, ...ending }) => ending),
    recap: Array.from(story.recap, ([flag, sentence]) => [flag, inert(sentence)]),
    spellings: { parts: [...story.spellings.parts], flags: [...story.spellings.flags] },
  };
  return JSON.stringify(rest, (key, value) => (typeof value === 'string' && SHOWN.has(key) ? inert(value) : value));
}

const byId = <Part extends { id: string }>(parts: Part[]) => new Map(parts.map((part) => [part.id, part]));

function parsed({ json, authorId }: StoryText): Omit<Story, 'id'> {
  const { variables, passages, endings, recap, spellings, ...rest } = JSON.parse(json);
  return {
    ...rest,
    authorId,
    variables: Object.fromEntries(variables),
    passages: byId(passages),
    endings: byId(endings),
    recap: new Map(recap),
    spellings: { parts: new Map(spellings.parts), flags: new Map(spellings.flags) },
  };
}

const parsedTexts = new WeakMap<StoryText, Omit<Story, 'id'>>();

/** Opens a stored text as a story. The id is given apart, since a draft and a published story can share one text. */
export function fromStoredJson(text: StoryText, id: string): Story {
  const story = parsedTexts.get(text) ?? parsed(text);
  parsedTexts.set(text, story);
  return { ...story, id };
}
