/** One line of the report. Only `FIX` counts against the installation: a `note` is a choice that is the host's to make. */
export interface Finding {
  mark: 'ok' | 'note' | 'FIX' | 'skip';
  topic: string;
  text: string;
  /** The text holds a library's or a server's words, which may repeat a secret. */
  quotesOthers?: boolean;
}

const marked =
  (mark: Finding['mark']) =>
  (topic: string, text: string): Finding => ({ mark, topic, text });

export const ok = marked('ok');
export const note = marked('note');
export const fix = marked('FIX');
export const skip = marked('skip');

/** A `FIX` that quotes an error. */
export const failure = (topic: string, text: string): Finding => ({ ...fix(topic, text), quotesOthers: true });

/** Our own words are never passed through `hide`: with a password such as "geffen", the gaps would give it away. */
export function lineOf({ mark, topic, text, quotesOthers }: Finding, hide: (text: string) => string): string {
  // A terminal obeys controls, and Discord's errors run over several lines.
  const words = (quotesOthers ? hide(text) : text).replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ');
  return `${mark.padEnd(5)}${topic.padEnd(13)}${words}`;
}
