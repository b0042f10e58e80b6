import { decodeHTML } from 'entities/decode';
import { Parser } from 'htmlparser2';
import { z } from 'zod';
import { messageOf } from '../../host-error.ts';
import { quoted } from './refusal.ts';

export interface ParsedPassage {
  name: string;
  tags: string[];
  text: string;
}

/** A story as Twine keeps it, with its passages not yet understood. */
export interface ParsedStory {
  title: string;
  format: string;
  start: string;
  passages: ParsedPassage[];
  javaScript: string;
  /** Its own part of an HTML file, without the story format's code around it. Twee has none. */
  html?: string;
}

const MAX_OPEN_TAGS = 300;
const words = (text = '') => text.split(/\s+/).filter(Boolean);

/** A published file holds one story, and an archive any number. */
function readHtml(html: string): ParsedStory[] {
  const stories: ParsedStory[] = [];
  /** The element being read. Its text is cut from the file, since a hand-edited one may have tags left unescaped. */
  let open: { tag: string; from: number; keep(raw: string): unknown } | undefined;
  let [startId, storyFrom, openTags] = ['', 0, 0];
  const parser: Parser = new Parser({
    onopentag(tag, { name = '', format = '', startnode = '', pid, tags, type }) {
      if (++openTags > MAX_OPEN_TAGS) throw new Error('The HTML is nested too deeply.');
      const [story, from] = [stories.at(-1), parser.endIndex + 1];
      if (open) return;
      if (tag === 'tw-storydata') {
        stories.push({ title: name, format, start: 'Start', passages: [], javaScript: '' });
        [startId, storyFrom] = [startnode, parser.startIndex];
      } else if (story && tag === 'tw-passagedata') {
        const passage = { name, tags: words(tags), text: '' };
        story.passages.push(passage);
        if (pid === startId) story.start = name;
        open = { tag, from, keep: (raw) => (passage.text = decodeHTML(raw)) };
      } else if (story && type === 'text/twine-javascript')
        open = { tag, from, keep: (raw) => (story.javaScript += raw) };
    },
    onclosetag(tag) {
      openTags--;
      const story = stories.at(-1);
      if (story && tag === (open?.tag ?? 'tw-storydata')) story.html = html.slice(storyFrom, parser.endIndex + 1);
      if (tag !== open?.tag) return;
      open.keep(html.slice(open.from, html.lastIndexOf('<', parser.endIndex)));
      open = undefined;
    },
  });
  parser.end(html);
  return stories;
}

const storyData = z.object({ format: z.string().default(''), start: z.string().default('Start') });

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const [, isAfter, at] = /(after JSON )?at position (\d+)/.exec(messageOf(error)) ?? [];
    const rest = text.slice(Number(at ?? text.length));
    throw new Error(
      isAfter
        ? `The StoryData passage has ${quoted(rest)} after its JSON. It can hold nothing else, not even a comment.`
        : `The StoryData passage is not valid JSON${rest ? `, at ${quoted(rest)}` : ''}: ${messageOf(error)}.`,
    );
  }
}

function readStoryData(text: string): z.infer<typeof storyData> {
  const { data, error } = storyData.safeParse(jsonIn(text));
  if (data) return data;
  const [key] = error.issues[0]?.path ?? [];
  throw new Error(
    key
      ? `In the StoryData passage, "${String(key)}" must be a name in quotes.`
      : 'The StoryData passage must be a JSON object, such as {"format": "Harlowe", "start": "Start"}.',
  );
}

function readTwee(twee: string): ParsedStory {
  const [, ...sections] = twee.split(/^::/m);
  const all = sections.map((section): ParsedPassage => {
    const [header = '', ...lines] = section.split('\n');
    const [, name = '', tags] = /^((?:\\.|[^\\[{])*)(?:\[([^\]]*)\])?/.exec(header) ?? [];
    const text = lines.join('\n').replace(/^\\::/gm, '::').trimEnd();
    return { name: name.trim().replace(/\\(.|$)/g, (_all, mark) => mark || ' '), tags: words(tags), text };
  });
  const textOf = (wanted: string) => all.find(({ name }) => name === wanted)?.text;
  const isProse = ({ name, tags }: ParsedPassage) =>
    name !== 'StoryTitle' && name !== 'StoryData' && !tags.includes('script') && !tags.includes('stylesheet');
  const javaScript = all.flatMap(({ tags, text }) => (tags.includes('script') ? text : [])).join('\n');
  const data = readStoryData(textOf('StoryData') || '{}');
  return { ...data, title: textOf('StoryTitle') ?? '', passages: all.filter(isProse), javaScript };
}

export function parseTwine(file: string): ParsedStory[] {
  const text = file.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const stories = /^\s*::/.test(text) ? [] : readHtml(text);
  return stories.length === 0 && /^::/m.test(text) ? [readTwee(text)] : stories;
}
