import { existsSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { Locale } from 'discord.js';
import { loadContent } from '../content/load.ts';
import { translatedContent } from '../content/translation/content.ts';
import { FINGERPRINTS } from '../content/translation/mirrors.ts';
import { piecesFor, translationFolders } from '../content/translation/status.ts';
import { strayVariables } from '../content/translation/variables.ts';
import { ENGLISH, loadWords, WORDS_FOLDER } from '../content/words.ts';
import { shorten } from '../engine/core/markdown.ts';
import { HostError, messageOf } from '../host-error.ts';

/** The bot would never use a folder with any other name. */
function checkName(name: string): void {
  const codes = Object.values(Locale).flatMap((locale) => [locale, locale.replace(/-.*/, '')]);
  const names = new Set(codes.filter((code) => code !== ENGLISH).sort());
  if (!names.values().some((each) => each.toLowerCase() === name.toLowerCase()))
    throw new Error(`A translation's folder is named for one of Discord's locales: ${[...names].join(', ')}.`);
}

function markDone(folder: string): void {
  const pieces = piecesFor(folder).filter(({ standing }) => standing !== 'missing');
  const fingerprints = Object.fromEntries(pieces.map(({ place, fingerprint }) => [place, fingerprint]));
  writeFileSync(join(folder, FINGERPRINTS), `${JSON.stringify(fingerprints, null, 2)}\n`);
}

function folderOf(language: string): string {
  const folder =
    translationFolders().find((each) => basename(each).toLowerCase() === language.toLowerCase()) ??
    resolve(WORDS_FOLDER, language);
  if (existsSync(folder)) return folder;
  throw new HostError(`There is no folder ${folder}. To begin a language, make it.`);
}

export async function reportWords(language: string | undefined, isDone: boolean): Promise<void> {
  const english = await loadContent();
  for (const folder of language ? [folderOf(language)] : translationFolders()) {
    const name = basename(folder);
    try {
      checkName(name);
      loadWords(folder);
      translatedContent(folder, english);
      if (isDone) markDone(folder);
      const pieces = piecesFor(folder);
      const { missing = [], stale = [], done = [] } = Object.groupBy(pieces, ({ standing }) => standing);
      for (const { standing, place, english } of [...missing, ...stale]) {
        console.log(`${name}: ${standing} ${place}${english ? `: ${shorten(english.replace(/\s+/g, ' '), 80)}` : ''}`);
      }
      const strays = strayVariables(folder);
      for (const { place, variable } of strays)
        console.error(`${name}: ${place} uses $${variable}, which the English does not have.`);
      console.log(`${name}: ${done.length} done, ${missing.length} missing, ${stale.length} stale.`);
      if (done.length < pieces.length || strays.length > 0) process.exitCode = 1;
    } catch (error) {
      console.error(`${name}: ${messageOf(error)}`);
      process.exitCode = 1;
    }
  }
}
