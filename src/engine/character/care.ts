import { z } from 'zod';
import { type Player, spend } from '../player.ts';
import { between } from '../random.ts';
import { refuse } from '../refusal.ts';
import { type Change, rule } from '../rule.ts';
import { whereIs } from '../travel.ts';
import { type Good, HOME, isUsable } from '../world.ts';
import { type Character, heal, MAX_HEALTH, rested, type Stat } from './sheet.ts';

export const MAX_NAME_LETTERS = 32;
/** Room for 32 of the longest emoji, but not for towers of accents. */
export const MAX_NAME_LENGTH = 16 * MAX_NAME_LETTERS;

const graphemes = new Intl.Segmenter();

export const characterOf = (player: Player, now: number): Character =>
  rested(player.character ?? refuse({ code: 'no-character' }), now);

function tidyName(typed: string): string {
  const name = typed
    .toWellFormed()
    .normalize()
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .replace(/\p{Bidi_Control}/gu, '')
    .trim();
  const visible = /[^\p{Default_Ignorable_Code_Point}\p{M}\s\u2800]/u.test(name);
  if (!visible) refuse({ code: 'bad-name', fault: 'invisible' });
  const letters = graphemes
    .segment(name)
    [Symbol.iterator]()
    .take(MAX_NAME_LETTERS + 1)
    .toArray();
  if (letters.length > MAX_NAME_LETTERS) refuse({ code: 'bad-name', fault: 'too-long' });
  if (name.length > MAX_NAME_LENGTH) refuse({ code: 'bad-name', fault: 'too-ornate' });
  return name;
}

/** Creates the character, or renames the one that exists. */
export const name = rule({ name: z.string() }, (player, args, { random }) => {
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

/** `amount` went to the stat, or with none to health. */
type Use = { item: Good; amount: number; stat?: Stat };

export const use = rule({ item: z.string() }, (player, args, { content, random, now }): Change<Use> => {
  const item = content.items.get(args.item);
  if (!isUsable(item)) refuse({ code: 'not-usable', item: item.id });
  const before = characterOf(player, now);
  const paid = spend(player, { items: { [item.id]: 1 } });

  const { heals = 0, boosts } = item;
  if (boosts) {
    if (before.buffs[boosts]) refuse({ code: 'already-boosted', stat: boosts });
    const amount = between(random, [2, 5]);
    const character = { ...before, buffs: { ...before.buffs, [boosts]: amount } };
    return { player: { ...paid, character }, event: { item, amount, stat: boosts } };
  }
  if (before.health === MAX_HEALTH) refuse({ code: 'full-health' });
  const character = heal(before, heals);
  return { player: { ...paid, character }, event: { item, amount: character.health - before.health } };
});

/** Rest goes on while the player travels, fishes or reads. Only an encounter ends it early. */
export const rest = rule({}, (player, _args, { content, now }) => {
  const character = characterOf(player, now);
  if (character.health === MAX_HEALTH) refuse({ code: 'full-health' });
  if (character.restingSince !== null) return { player, event: {} };
  if (whereIs(player, content).id !== HOME) refuse({ code: 'no-bed' });
  return { player: { ...player, character: { ...character, restingSince: now } }, event: {} };
});
