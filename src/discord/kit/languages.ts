import { Locale } from 'discord.js';
import type { Languages } from '../../content/translation/languages.ts';
import { settingsOf } from '../../engine/server/settings.ts';
import type { Scene, Screen } from './screen.ts';

/** Those of Discord's locales that have a translation. */
export const translatedLocales = (languages: Languages) =>
  Object.values(Locale).filter((locale) => languages.folderFor(locale));

const names = new Map<string, string>();

/** In that language itself, so that those who need it can find it. */
export function languageName(locale: string): string {
  const name = names.get(locale) ?? new Intl.DisplayNames(locale, { type: 'language' }).of(locale) ?? locale;
  names.set(locale, name);
  return name;
}

/** Draws a screen that many people look at. It is in their server's language, whoever pressed it. */
export function inCommon(scene: Scene, draw: (scene: Scene) => Screen): Screen {
  const language = scene.languages.get(settingsOf(scene).locale ?? scene.commonLocale);
  return { ...draw({ ...scene, ...language }), t: language.t };
}
