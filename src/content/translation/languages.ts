import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Content } from '../../engine/world.ts';
import { messageOf } from '../../host-error.ts';
import type { Cache } from '../cache.ts';
import { ENGLISH, loadWords, type Translate, WORDS_FOLDER } from '../words.ts';
import { translatedContent } from './content.ts';

/** The game in one language. The content has the same ids and numbers in each. */
export interface Language {
  t: Translate;
  content: Content;
}

/** Every language that has a folder. Each is loaded when somebody first plays in it. */
export class Languages {
  readonly #english: Language;
  readonly #folders: string[];
  readonly #options: {
    report(problem: string): void;
    worldFolder: string | undefined;
    wordsFolder: string;
    cache: Cache | undefined;
  };
  readonly #byLocale = new Map<string, Language>();
  readonly #contentByFolder = new Map<string, Content>();

  constructor(
    english: Language,
    report: (problem: string) => void,
    worldFolder?: string,
    wordsFolder = WORDS_FOLDER,
    cache?: Cache,
  ) {
    this.#english = english;
    this.#options = { report, worldFolder, wordsFolder, cache };
    this.#folders = readdirSync(wordsFolder, { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? entry.name : [],
    );
  }

  /** The locale's own (`pt-BR`), or else its language's (`es` for `es-419`). Undefined if it is served in English. */
  folderFor(locale: string): string | undefined {
    const folderNamed = (code = '') => this.#folders.find((name) => name.toLowerCase() === code.toLowerCase());
    const name = folderNamed(locale) ?? folderNamed(locale.split('-')[0]) ?? ENGLISH;
    return name === ENGLISH ? undefined : join(this.#options.wordsFolder, name);
  }

  /** Loads a locale's messages alone, without its content, and does not keep them. */
  wordsFor(locale: string): Translate {
    const [folder, fallback] = [this.folderFor(locale), this.#english.t];
    return folder ? this.#orEnglish(() => loadWords(folder, { locale, fallback }), fallback) : fallback;
  }

  get(locale = ENGLISH): Language {
    const known = this.#byLocale.get(locale);
    if (known) return known;
    const folder = this.folderFor(locale);
    const language = folder ? { t: this.wordsFor(locale), content: this.#contentIn(folder) } : this.#english;
    this.#byLocale.set(locale, language);
    return language;
  }

  #contentIn(folder: string): Content {
    const english = this.#english.content;
    const { worldFolder, cache } = this.#options;
    const content =
      this.#contentByFolder.get(folder) ??
      this.#orEnglish(() => translatedContent(folder, english, worldFolder, cache), english);
    this.#contentByFolder.set(folder, content);
    return content;
  }

  /** Loads part of a language, or falls back to English, so that a broken translation stops nobody from playing. */
  #orEnglish<Part>(load: () => Part, english: Part): Part {
    try {
      return load();
    } catch (error) {
      this.#options.report(`A translation was left out. Run "npx geffen words" to see why: ${messageOf(error)}`);
      return english;
    }
  }
}
