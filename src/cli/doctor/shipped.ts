import * as commands from '../../../commands/index.ts';
import { loadWorld } from '../../content/load.ts';
import { Languages } from '../../content/translation/languages.ts';
import { loadWords } from '../../content/words.ts';
import { definitionsOf } from '../../discord/connecting/definitions.ts';
import { Registry } from '../../discord/kit/registry.ts';
import { Library } from '../../engine/story/library.ts';

// The game as a start loads it, but with no cache, which would be written to, and no stories, which are checked apart.
export const content = { ...loadWorld(), stories: new Library([]) };
export const t = loadWords();
export const registry = new Registry(Object.values(commands));
export const definitions = definitionsOf({ registry, t, languages: new Languages({ content, t }, console.error) });
