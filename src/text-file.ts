import { readFileSync } from 'node:fs';
import { codeOf } from './host-error.ts';

/** Reads UTF-8, dropping a byte order mark. Any other encoding is refused, not garbled. */
export function readText(path: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    if (codeOf(error) !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw error;
    throw new Error('the file is not UTF-8 text. Save it again with the encoding set to UTF-8.');
  }
}
