import { setTimeout } from 'node:timers/promises';
import { afterEach, expect } from 'vitest';
import { serverIn } from './community.ts';
import { storyNight } from './evening.ts';
import { current } from './person.ts';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const WEEK = 7 * 24 * HOUR;

export const stamp = (time) => `<t:${(typeof time === 'string' ? Date.parse(time) : time) / 1000}:F>`;
/** Long enough for the clock and then the courier to have looked. */
export const aWhile = () => setTimeout(600);

/** A running game for one test file, in which each test has a server of its own. */
export async function nightGame(stories = []) {
  const { game } = await storyNight(stories);
  const messages = new Map();
  game.discord.messages.on('message', (message) => messages.has(message.id) || messages.set(message.id, message));
  afterEach(() => expect(game.logs.splice(0).filter(({ err }) => err)).toEqual([]));
  const now = (screen) => current(game.discord, screen);

  async function friends() {
    const server = serverIn(game);
    const people = await Promise.all(['Ada', 'Bob', 'Cy', 'Di'].map((name) => server.member(name)));
    const [ada, bob, cy, di] = people;
    /** The server's public messages as they are now, each with whom it pinged when it was sent. */
    const channel = () =>
      [...messages.values()]
        .filter(({ actor }) => actor.guildId === server.guildId)
        .map((message) => ({ ...now({ message }), pings: message.pings }))
        .filter((each) => !each.private);
    const saying = (words) => channel().filter(({ text }) => text.match(words));
    /** Waits for the channel to have this many messages with these words, and gives the last. */
    async function posted(words, count = 1) {
      const all = () => channel().map(({ text }) => text);
      await expect
        .poll(() => (saying(words).length === count ? 'posted' : all().join('\n-----\n')), { timeout: 12_000 })
        .toBe('posted');
      return saying(words).at(-1);
    }
    /** A weekly night's next card is owed a moment after the last night ends. */
    function nextCard() {
      game.time.now += MINUTE;
      return posted(/Nobody has answered yet/);
    }
    const press = (person, label, screen) => person.press(label, now(screen));
    return { ...server, people, ada, bob, cy, di, channel, saying, posted, nextCard, press };
  }

  return { game, now, friends, eventually: (screen) => expect.poll(() => now(screen).text, { timeout: 12_000 }) };
}
