import { hero } from './hero.ts';
import { current } from './person.ts';

/** For a game with pictures on. */
export function cardsIn(game) {
  let cards = 0;
  /** People who ask for different cards at one moment, so that all but the first must queue. */
  async function crowd(size, where) {
    const people = Array.from({ length: size }, () => game.person('Ada', where));
    await Promise.all(people.map((each) => game.give(each, { character: hero({ name: `Hero ${++cards}` }) })));
    const screens = await Promise.all(people.map((each) => each.type('character')));
    return { people, screens };
  }
  return { crowd, hasPicture: (screen) => current(game.discord, screen).message.files.length > 0 };
}

const stats = { might: 5, wits: 4, charm: 3 };
const labels = { level: 'Level 3', health: 'Health', xp: 'XP', might: 'Might', wits: 'Wits', charm: 'Charm' };

/** A card as the studio is asked for it. */
export const character = (name) => ({ kind: 'character', name, labels, health: 70, xp: 40, stats });
