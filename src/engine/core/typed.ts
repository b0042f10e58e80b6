/** Marks that reorder text, and those that a story uses for its links. */
const MARKS = /[\p{Bidi_Control}\ufff9-\ufffb]/gu;

/** What somebody typed, with no control characters but its line breaks. */
export const asLines = (typed: string) =>
  typed
    .toWellFormed()
    .replace(MARKS, '')
    .normalize()
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\n]/gu, ' ')
    .trim();

export const asOneLine = (typed: string) => asLines(typed).replace(/\s+/g, ' ');

/** Whether it shows as nothing. */
export const isBlank = (text: string) => !/[^\p{Default_Ignorable_Code_Point}\p{M}\s\u2800]/u.test(text);
