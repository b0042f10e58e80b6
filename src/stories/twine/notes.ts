import { shorten } from '../../engine/core/markdown.ts';
import type { Problem } from '../stages.ts';
import { quoted } from './refusal.ts';

const NOTES = {
  dropped: 'Styling, pictures, sound, outside links, saving and form fields that nothing reads are left out',
  script: 'JavaScript is never run. No passage seems to depend on it, so it is left out',
  timer: 'Timed text shows at once, and a timer that changes anything is a Continue choice',
  broken: 'A link to a passage that does not exist is shown as plain words',
  mistake: 'A macro with a mistake, which Twine shows as an error, does nothing here either',
  bracket: 'A link that lacks a bracket is no link',
  unset: 'A variable is read and never set, so it may be misspelt',
  picture: 'A passage that is only a picture shows its name instead',
  aside: 'Words in brackets that look like a macro are shown as text',
  twice: 'Two passages have one name, and only the one that Twine would show is used',
  stray: 'Nothing leads to some passages',
  empty: 'An empty passage ends the story',
  long: 'A passage too long for one message is shown in several',
  again: 'A last passage that only links back to the start is an ending, which offers Play again',
  footnote:
    'A passage with no links is a footnote with a way back, if it is linked from mid-sentence beside a link that leads on. Tag it "end" if it is an ending',
  cutShort:
    'A page has over 25 choices, a missing passage, a value too large or no end, so its reader is offered a restart',
  loop: 'A reader can come to a loop that leads to no ending',
};
const NAMED = 4;
/** Leaves room in a quotation for what follows a passage's name. */
const NAME_LENGTH = 30;

export type NoteKind = keyof typeof NOTES;

/** One note for each kind, naming a few of its passages. */
export class Notes {
  readonly #passages = new Map<NoteKind, Set<string>>();

  /** `subject` is what to look for in the passage. */
  add(kind: NoteKind, passage = '', subject?: string): void {
    const place = subject === undefined ? passage : `${shorten(passage, NAME_LENGTH)} → ${subject}`;
    this.#passages.set(kind, (this.#passages.get(kind) ?? new Set<string>()).add(place));
  }

  list(): Problem[] {
    return Array.from(this.#passages, ([kind, passages]) => {
      const names = [...passages].filter(Boolean);
      const more = names.length > NAMED ? ` and ${names.length - NAMED} more` : '';
      const where = names.length > 0 ? `: see ${names.slice(0, NAMED).map(quoted).join(', ')}${more}` : '';
      return { message: `${NOTES[kind]}${where}.` };
    });
  }
}
