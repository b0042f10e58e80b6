import { z } from 'zod';
import { between } from '../core/random.ts';
import { refusal, refuse } from '../core/refusal.ts';
import { type Context, rule } from '../core/rule.ts';
import { asOneLine, isBlank } from '../core/typed.ts';
import { blockedWordIn } from '../moderation/filter.ts';
import { MAX_HEALTH } from './scales.ts';

export const MAX_NAME_LETTERS = 32;
/** Room for 32 of the longest emoji, but not for towers of accents. */
export const MAX_NAME_LENGTH = 16 * MAX_NAME_LETTERS;

const graphemes = new Intl.Segmenter();

export const badName = refusal<{ fault: 'invisible' | 'too-long' | 'too-ornate' | 'link'; text: string }>('bad-name');
export const blockedName = refusal<{ word: string; text: string }>('blocked-name');

/** Beside the countries' two letters, the endings that lures use. Any other word after a stop is a name, as in ana.paula. */
const ENDINGS =
  'app|biz|cash|click|club|dev|fun|games?|gifts?|info|link|live|online|porn|sex|shop|site|space|store|top|vip|win|xxx';

const SIGNS_OF_A_LINK = [
  /:\/\/|\bwww\./i,
  // An invite, however it is spaced.
  /discord\W*(\.|dot)\W*(gg|com|me)|\bgg ?\/ ?\w{3}/i,
  /[\p{L}\d]\.(com|net|org|gg|io|xyz)\b/iu,
  // An address with a path, or in numbers.
  /[\p{L}\d]\.(\p{L}{2,}\/|\d+\.\d+\.\d)/u,
  // An ending is all in one case. In "Dr.No" and "Sir.Link" a new word begins after the stop.
  new RegExp(String.raw`[\p{L}\d]\.(\p{Ll}{2}|\p{Lu}{2}|${ENDINGS}|${ENDINGS.toUpperCase()})(?!\p{L})`, 'u'),
];

export function holdsLink(name: string): boolean {
  const bare = name
    .normalize('NFKD')
    .replace(/[\p{Default_Ignorable_Code_Point}\p{M}]/gu, '')
    .replaceAll('。', '.');
  return SIGNS_OF_A_LINK.some((sign) => sign.test(bare));
}

function tidyName(typed: string, context: Context): string {
  const name = asOneLine(typed);
  if (isBlank(name)) refuse(badName({ fault: 'invisible', text: '' }));
  const letters = graphemes
    .segment(name)
    [Symbol.iterator]()
    .take(MAX_NAME_LETTERS + 1)
    .toArray();
  if (letters.length > MAX_NAME_LETTERS) refuse(badName({ fault: 'too-long', text: name }));
  if (name.length > MAX_NAME_LENGTH) refuse(badName({ fault: 'too-ornate', text: name }));
  if (holdsLink(name)) refuse(badName({ fault: 'link', text: name }));
  const word = blockedWordIn(name, context);
  if (word) refuse(blockedName({ word, text: name }));
  return name;
}

/** Creates the character, or renames the one that exists. */
export const nameCharacter = rule('name', { name: z.string() }, (player, args, context) => {
  const name = tidyName(args.name, context);
  const stat = () => between(context.random, [1, 10]);
  const character = player.character ?? {
    level: 1,
    xp: 0,
    health: MAX_HEALTH,
    stats: { might: stat(), wits: stat(), charm: stat() },
    buffs: {},
    restingSince: null,
    lastEncounterAt: 0,
    wins: 0,
  };
  return { player: { ...player, character: { ...character, name } }, event: { created: !player.character } };
});
