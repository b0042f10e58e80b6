import type { Deed, EventOf } from '../../engine/act.ts';
import { characterOf } from '../../engine/character/care.ts';
import type { Roll } from '../../engine/character/dice.ts';
import { type Character, MAX_HEALTH, REST, STATS, type Stat, XP_PER_LEVEL } from '../../engine/character/sheet.ts';
import { held } from '../../engine/player.ts';
import { whereIs } from '../../engine/travel.ts';
import { AVATAR_POTION, HOME, type Item, isUsable, STORE } from '../../engine/world.ts';
import { button, lines, type Scene, type Screen, withNotice } from '../screen.ts';
import { bar, countdown, number, plain, titled } from '../text.ts';
import { ADVENTURE, goTo, PLACES, purse } from './parts.ts';
import { spendButton } from './spending.ts';

export const CHARACTER_COLOUR = 0x2eb88a;
export const STAT_NAMES: Record<Stat, string> = { might: '💪 Might', wits: '🧠 Wits', charm: '💬 Charm' };

export const CHARACTER = button('Character', { type: 'status' }, '🧙');
export const USE_ITEM = button('Use an item', { type: 'supplies' }, '🧪');
export const CREATE = button('Create a character', { type: 'askName' }, '🎲', 'primary');

export function rollText({ die, bonus, difficulty, won }: Roll): string {
  const natural = won === die + bonus >= difficulty ? '' : ` (a ${die} always ${won ? 'wins' : 'loses'})`;
  return `🎲 Rolled ${die} + ${bonus} = **${die + bonus}** against ${difficulty}${natural}`;
}

export function healthLines({ health, restingSince }: Character): string {
  const spellsToGo = Math.ceil((MAX_HEALTH - health) / REST.health);
  return lines(
    `❤️ ${bar(health, MAX_HEALTH)} ${health}/${MAX_HEALTH} health`,
    restingSince !== null &&
      `-# Resting: more health ${countdown(restingSince + REST.everyMs)}, and all of it ${countdown(restingSince + spellsToGo * REST.everyMs)}`,
    health === 0 && restingSince === null && '-# Fainted. Nothing is lost: rest in Geffen, or use a tonic.',
  );
}

export const xpLine = ({ xp }: Character) => `⭐ ${bar(xp, XP_PER_LEVEL)} ${xp}/${XP_PER_LEVEL} experience`;

/** Away from the beds, it is the trip there. */
export function restButton({ player, content, now }: Scene) {
  const character = player.character && characterOf(player, now);
  if (!character || character.health === MAX_HEALTH || character.restingSince !== null) return false;
  return whereIs(player, content).id === HOME
    ? button('Rest', { type: 'rest' }, '🛏️')
    : button('Find a bed in Geffen', { type: 'travel', place: HOME }, '🛏️');
}

const invitation: Screen = {
  colour: CHARACTER_COLOUR,
  blocks: [
    lines(
      '## 🧙 Who are you, anyway?',
      'Give a name, and the dice will give you Might, Wits and Charm. Then go and get into trouble.',
    ),
    [CREATE, PLACES],
  ],
};

export function status(scene: Scene): Screen {
  const { player, now } = scene;
  if (!player.character) return invitation;
  const character = characterOf(player, now);
  const { name, level, health, xp, stats, buffs } = character;
  return {
    colour: CHARACTER_COLOUR,
    picture: {
      alt: `A character card for ${name}, level ${level}`,
      of: { kind: 'character', name, level, health, xp, stats },
    },
    blocks: [
      lines(`## 🧙 ${plain(character.name)}`, `Level ${number(character.level)} · ${purse(player)}`),
      lines(
        ...STATS.map(
          (stat) => `${STAT_NAMES[stat]} **${stats[stat]}**${buffs[stat] ? ` +${buffs[stat]} next encounter` : ''}`,
        ),
      ),
      lines(healthLines(character), xpLine(character)),
      [character.health > 0 && { ...ADVENTURE, style: 'primary' }, USE_ITEM, restButton(scene)],
      [button('Rename', { type: 'askName' }), PLACES],
    ],
  };
}

export const named = (scene: Scene, { created }: EventOf<'name'>) =>
  withNotice(
    created ? '🎲 The dice have spoken, and there is no appeal.' : 'A new name, and the same old you.',
    status(scene),
  );

export const resting = (scene: Scene) =>
  withNotice(
    `🛏️ A free bed, with only one toad in it. You regain ${REST.health} health every ${REST.everyMs / 60_000} minutes, even while you fish or read. An encounter ends the rest.`,
    status(scene),
  );

/** What `/use` takes: tonics, boosts and the Avatar Potion. */
export const isTaken = (item: Item) => isUsable(item) || item.id === AVATAR_POTION;

export const usables = ({ player, content }: Scene) =>
  content.items.all.filter((item) => isTaken(item) && held(player, item.id) > 0);

export const useOf = ({ id }: Item): Deed<'drink' | 'use'> =>
  id === AVATAR_POTION ? { type: 'drink', rank: null } : { type: 'use', item: id };

export function supplies(scene: Scene): Screen {
  const { player, content } = scene;
  const carried = usables(scene);
  const ways = carried.map((item) => spendButton(scene, useOf(item)));
  const entry = (item: Item) =>
    lines(`${titled(item)} × **${number(held(player, item.id))}**`, 'blurb' in item && `-# ${item.blurb}`);
  return {
    colour: CHARACTER_COLOUR,
    blocks: [
      '## 🧪 Use an item',
      lines(...carried.map(entry)) || 'You have nothing to drink or dab on. Holgrehenn sells tonics and boosts.',
      ways.includes(false) &&
        '-# A tonic needs a character who is hurt, and a boost one who does not have it yet. A rank may take several Avatar Potions.',
      carried.length > 0 ? ways : [goTo(content.places.get(STORE))],
      [ADVENTURE, CHARACTER, PLACES],
    ],
  };
}

export function used(scene: Scene, { item, amount, stat }: EventOf<'use'>): Screen {
  const effect = stat ? `${STAT_NAMES[stat]} for your next encounter` : 'health';
  const screen = withNotice(`${titled(item)}: **+${amount}** ${effect}.`, status(scene));
  return { ...screen, picture: undefined, blocks: screen.blocks.toSpliced(-1, 0, [spendButton(scene, useOf(item))]) };
}
