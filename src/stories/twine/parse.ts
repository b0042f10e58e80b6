import { decodeHTML } from 'entities/decode';
import { Parser } from 'htmlparser2';
import { z } from 'zod';
import { messageOf } from '../../host-error.ts';
import { quoted } from './refusal.ts';

export interface Source {
  name: string;
  tags: string[];
  text: string;
}

/** A story as Twine keeps it, with its passages not yet understood. */
export interface Tale {
  title: string;
  format: string;
  start: string;
  passages: Source[];
  javaScript: string;
}

const MAX_OPEN_TAGS = 300;
const words = (text = '') => text.split(/\s+/).filter(Boolean);

/** A published story holds one tale, and an archive any number. */
function readHtml(html: string): Tale[] {
  const tales: Tale[] = [];
  /** The element being read. Its text is cut from the file, since a hand-edited one may have tags left unescaped. */
  let open: { tag: string; from: number; keep(raw: string): unknown } | undefined;
  let [startId, openTags] = ['', 0];
  const parser: Parser = new Parser({
    onopentag(tag, { name = '', format = '', startnode = '', pid, tags, type }) {
      if (++openTags > MAX_OPEN_TAGS) throw new Error('The HTML is nested too deeply.');
      const [tale, from] = [tales.at(-1), parser.endIndex + 1];
      if (open) return;
      if (tag === 'tw-storydata') {
        tales.push({ title: name, format, start: 'Start', passages: [], javaScript: '' });
        startId = startnode;
      } else if (tale && tag === 'tw-passagedata') {
        const passage = { name, tags: words(tags), text: '' };
        tale.passages.push(passage);
        if (pid === startId) tale.start = name;
        open = { tag, from, keep: (raw) => (passage.text = decodeHTML(raw)) };
      } else if (tale && type === 'text/twine-javascript')
        open = { tag, from, keep: (raw) => (tale.javaScript += raw) };
    },
    onclosetag(tag) {
      openTags--;
      if (tag !== open?.tag) return;
      open.keep(html.slice(open.from, html.lastIndexOf('<', parser.endIndex)));
      open = undefined;
    },
  });
  parser.end(html);
  return tales;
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

function readTwee(twee: string): Tale {
  const [, ...sections] = twee.split(/^::/m);
  const all = sections.map((section): Source => {
    const [header = '', ...lines] = section.split('\n');
    const [, name = '', tags] = /^((?:\\.|[^\\[{])*)(?:\[([^\]]*)\])?/.exec(header) ?? [];
    const text = lines.join('\n').replace(/^\\::/gm, '::').trimEnd();
    return { name: name.trim().replace(/\\(.|$)/g, (_all, mark) => mark || ' '), tags: words(tags), text };
  });
  const textOf = (wanted: string) => all.find(({ name }) => name === wanted)?.text;
  const isProse = ({ name, tags }: Source) =>
    name !== 'StoryTitle' && name !== 'StoryData' && !tags.includes('script') && !tags.includes('stylesheet');
  const javaScript = all.flatMap(({ tags, text }) => (tags.includes('script') ? text : [])).join('\n');
  const data = readStoryData(textOf('StoryData') || '{}');
  return { ...data, title: textOf('StoryTitle') ?? '', passages: all.filter(isProse), javaScript };
}

export function readTales(file: string): Tale[] {
  const text = file.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const tales = /^\s*::/.test(text) ? [] : readHtml(text);
  return tales.length === 0 && /^::/m.test(text) ? [readTwee(text)] : tales;
}
