import { z } from 'zod';
import { between } from '../core/random.ts';
import { refusal, refuse } from '../core/refusal.ts';
import { rule } from '../core/rule.ts';
import { MAX_HEALTH } from './sheet.ts';

export const MAX_NAME_LETTERS = 32;
/** Room for 32 of the longest emoji, but not for towers of accents. */
export const MAX_NAME_LENGTH = 16 * MAX_NAME_LETTERS;

const graphemes = new Intl.Segmenter();

export const badName = refusal<{ fault: 'invisible' | 'too-long' | 'too-ornate' | 'link' }>('bad-name');

/** A scheme, an invite however it is spaced, a domain with a path, or a common ending. "Dr.No" is none of those. */
const LINK =
  /:\/\/|\bwww\.|discord\W*(\.|dot)\W*(gg|com)|\bgg ?\/ ?\w|\w\.[a-z]{2,}\/|\w\.(com|net|org|gg|io|xyz|app|dev|info|biz|ru|tv|ly|link|site|shop|top)\b/i;

export const holdsLink = (name: string) =>
  LINK.test(
    name
      .normalize('NFKD')
      .replace(/[\p{Default_Ignorable_Code_Point}\p{M}]/gu, '')
      .replaceAll('。', '.'),
  );

function tidyName(typed: string): string {
  const name = typed
    .toWellFormed()
    .normalize()
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .replace(/\p{Bidi_Control}/gu, '')
    .trim();
  const visible = /[^\p{Default_Ignorable_Code_Point}\p{M}\s\u2800]/u.test(name);
  if (!visible) refuse(badName({ fault: 'invisible' }));
  const letters = graphemes
    .segment(name)
    [Symbol.iterator]()
    .take(MAX_NAME_LETTERS + 1)
    .toArray();
  if (letters.length > MAX_NAME_LETTERS) refuse(badName({ fault: 'too-long' }));
  if (name.length > MAX_NAME_LENGTH) refuse(badName({ fault: 'too-ornate' }));
  if (holdsLink(name)) refuse(badName({ fault: 'link' }));
  return name;
}

/** Creates the character, or renames the one that exists. */
export const nameCharacter = rule('name', { name: z.string() }, (player, args, { random }) => {
  const name = tidyName(args.name);
  const stat = () => between(random, [1, 10]);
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
