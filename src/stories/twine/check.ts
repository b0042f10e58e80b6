import { fixedWords } from '../../engine/story/script/steps.ts';
import type { SourceFile } from '../../engine/story/shelf/sources.ts';
import { coverageOf, type Exploration, explore, trappedIn } from '../explore.ts';
import { LIMITS } from '../limits.ts';
import { type CheckedStory, refused } from '../stages.ts';
import { assemble } from './assemble.ts';
import { Compilation } from './compilation.ts';
import { compile, formatOf } from './compile.ts';
import { creditsOf } from './credits.ts';
import { endingsOf, type Played, withEndings } from './endings.ts';
import { withFootnotes } from './footnotes.ts';
import { whyScripted } from './javascript.ts';
import { Notes } from './notes.ts';
import { type ParsedStory, parseTwine } from './parse.ts';
import type { CompiledPassage } from './passage.ts';
import { isOnlyPicture } from './pictures.ts';
import { quoted } from './refusal.ts';
import { Routes } from './routes.ts';
import { noteSlips } from './slips.ts';

/*
 * A file is split into passages (parse), each passage is read by its format's rules into steps (compile), the passages are put
 * in their frame (assemble), and the result is played to find its endings and what a reader can reach.
 */

function noteOn(notes: Notes, { explored, routes }: Played, reachable: (passage: CompiledPassage) => boolean): void {
  const partsOf = (states: Exploration['states']) => new Set(states.map(({ part }) => part));
  const cutShort = partsOf(explored.states.filter(({ fate }) => fate === 'cut-short'));
  const trapped = partsOf(trappedIn(explored));
  for (const passage of routes.passages.filter(({ duty }) => !duty)) {
    const { id, name, text, steps } = passage;
    if (!reachable(passage)) notes.add('stray', name);
    else if (passage.isFootnote) notes.add('footnote', name);
    else if (text.trim() === '' && !routes.included.has(passage)) notes.add('empty', name);
    else if (isOnlyPicture(passage, routes)) notes.add('picture', name);
    else if (fixedWords(steps).length > LIMITS.passageLength) notes.add('long', name);
    if (cutShort.has(id)) notes.add('cutShort', name);
    if (trapped.has(id)) notes.add('loop', name);
  }
}

function checkParsed(parsed: ParsedStory, id: string): CheckedStory {
  const notes = new Notes();
  const byName = Map.groupBy(parsed.passages, ({ name }) => name);
  for (const [name, same] of byName) if (same.length > 1) notes.add('twice', name);
  if (parsed.javaScript.trim()) notes.add('script');
  const format = formatOf(parsed);
  const passages = [...byName.values()].flatMap((same) => same.at(format.keepsFirst ? 0 : -1) ?? []);
  const compilation = new Compilation({ ...parsed, passages }, notes);
  const written = new Routes(compilation, compile(compilation, format));
  written.checkUndo();
  written.checkChoices();

  function play(routes: Routes): Played {
    const story = assemble(compilation, routes, format, id);
    return { story, routes, explored: explore(story) };
  }
  const played = withFootnotes(compilation, written, (routes) => withEndings(compilation, routes, play));
  const { story, explored, routes } = played;
  const linked = routes.reachable();
  const reachable = (passage: CompiledPassage) => linked.has(passage) || explored.reached.has(passage.id);
  const problems = routes.passages
    .filter(reachable)
    .flatMap(({ name, refusal }) => (refusal ? { passage: name, message: refusal } : []));
  if (problems.length > 0) return { story, problems: problems.slice(0, LIMITS.problems), notes: [] };
  const pages = routes.passages.filter(({ duty, text }) => !duty && text.trim());
  const strays = pages.filter((passage) => !reachable(passage));
  const message = whyScripted(compilation, strays, pages.length - strays.length);
  if (message) return { story, problems: [{ message }], notes: [] };

  const playable = new Set(routes.passages.flatMap(({ id, refusal }) => (refusal ? [] : id)));
  const finished = {
    ...story,
    ...creditsOf(compilation, format),
    endings: endingsOf(played),
    passages: new Map([...story.passages].filter(([id]) => playable.has(id))),
  };
  noteSlips(compilation, routes.passages.filter(reachable));
  noteOn(notes, played, reachable);
  const coverage = explored.isComplete ? [] : [{ message: coverageOf(explored, finished) }];
  return { story: finished, states: explored.states.length, problems, notes: [...notes.list(), ...coverage] };
}

/** Of an HTML file, only the story's own element is kept. That is Twine's archive format, so Twine still imports it. */
export function twineSourceFile(text: string): SourceFile {
  const html = parseTwine(text)[0]?.html;
  return html === undefined ? { extension: 'twee', text } : { extension: 'html', text: html };
}

/** `idFor` makes the story's id, given its title. */
export function checkTwine(text: string, idFor: (title: string) => string): CheckedStory {
  const [parsed, ...others] = parseTwine(text);
  if (!parsed) return refused('No Twine 2 story was found in the file. In Twine, choose Build, then Publish to File.');
  if (parsed.passages.length > LIMITS.passages) return refused(`The story has more than ${LIMITS.passages} passages.`);
  const checked = checkParsed(parsed, idFor(parsed.title));
  if (others.length > 0)
    checked.notes.unshift({
      message: `The archive holds ${others.length + 1} stories. Only the first, ${quoted(parsed.title)}, is read.`,
    });
  return checked;
}
