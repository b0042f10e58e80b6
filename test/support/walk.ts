import { fromCustomId } from '../../src/discord/reading/custom-id.ts';
import { DAY_MS } from '../../src/engine/core/calendar.ts';
import { pick } from '../../src/engine/core/random.ts';
import { avatarWith } from './avatar.ts';
import { hero } from './hero.ts';
import { current } from './person.ts';
import { seeded } from './random.ts';

const SUBCOMMAND = 1;
const STEPS = 3000;
const TYPED = ['1', '3', '0', 'lots', '999999'];
/** In no language, since a pseudo-locale would leave it alone. */
const SENT_IN = {
  title: '1001',
  start: '1',
  passages: { 1: { text: '1 + 1?', choices: ['2', '3'].map((text) => ({ text, to: '2' })) } },
  endings: { 2: { title: '2', text: '2!' } },
};

/** Further on than a walk gets by itself: a full net, plenty of fish and harder trouble. */
const seasoned = ({ content, time }) => ({
  location: 'geffen',
  bag: Object.fromEntries(content.fish.all.map(({ id }) => [id, 9])),
  avatar: avatarWith({ fire: 1 }),
  character: hero({ name: '7', level: 5 }),
  claimed: [],
  gear: { 'shrimp-net': 1, 'title-1': 1 },
  net: { water: 'taal-lake', setAt: time.now - DAY_MS, holds: 24 },
});
/** The blue button has nothing to say but to sell. */
const shortOfCoins = ({ content }) => ({
  location: 'holgrehenn-store',
  coins: 0,
  bag: { mudskippers: 1, 'pond-pike': 2 },
  avatar: avatarWith(),
  // No player loses a rank, so nothing that the last one put in reach may stay.
  orders: { days: [], streak: 0, bestStreak: 0, total: 0, far: null },
  net: null,
  ladles: [],
  met: ['character', 'orders', 'serial'],
  claimed: content.achievements.all.map(({ id }) => id),
});
const SEASONED_STARTS = [
  ['play'],
  ['adventure'],
  ['craft', { potion: 'fire-chakra-potion' }],
  ['travel', { place: 'far-pond' }],
  ['gear'],
  ['journal'],
];
/** In turn, these get a question about the zone, one about the hour, two cards and a lobby. */
const NIGHTS = [
  { when: 'friday' },
  { when: 'friday at 8', zone: 'UTC' },
  { when: 'in 2 hours', zone: 'UTC', repeat: true },
  { when: 'in 3 hours' },
  { when: 'now' },
];

/** Chance seldom gets this deep into one draft. */
const EDITOR_TOUR = [
  ['writeBeginForm', '1002', '1', '2'],
  ['writeNextForm', '2', '3'],
  ['writeTitleForm', '1003'],
  ['writePassage'],
  ['writeReviseForm', '4'],
  ['writeAddForm', '5'],
  ['writeChoice'],
  ['writeRewordForm', '6'],
  ['writeChoice'],
  ['writeCondition'],
  ['writeDepend'],
  ['writeChoice'],
  ['writeLink'],
  ['writePassage'],
  ['writeDelete'],
  ['writeRestore'],
  ['writeEnding'],
  ['writeDesk'],
  ...['writeMap', 'writeTry', 'writeDownload', 'writeSend'].flatMap((type) => [[type], ['writeDesk']]),
  ['write'],
  ['writeDesk'],
  ['writeDiscard'],
];

/** Discord's own client sends no form until its required fields have something in them. */
const filling = ({ components }, text) =>
  components
    .flatMap(({ component }) => component ?? [])
    .map(({ required }, index) => (index === 0 || required ? text : undefined));

/**
 * Presses buttons and picks from selects at random, and yields each step. `pressed` is what the press got, and `answer` is the same unless
 * that was a modal, which is filled in. `saveChanged` means that the button was drawn from an older save.
 */
export async function* randomWalk(game, walker, friendName = 'Bob', typed = TYPED, steps = STEPS) {
  const random = seeded(3);
  // Weeks of posts come within seconds, so a channel's limit may be met before the bot has been told of it. It then waits.
  const { onRejection } = game.discord;
  game.discord.onRejection = (error, request) => error.status === 429 || onRejection(error, request);
  const stock = { coins: 20_000, bag: Object.fromEntries(game.content.items.all.map(({ id }) => [id, 5])) };
  const commands = game.discord.commands.filter(({ options = [] }) =>
    options.every(({ required, type }) => !required && type !== SUBCOMMAND),
  );
  const presses = new Map();
  const tried = new Set();
  const actionOf = ({ custom_id }) => fromCustomId(custom_id, game.registry).action;
  const typeOf = (control) => actionOf(control).type;
  const keyOf = (control) => `${typeOf(control)} ${control.label.replace(/\d+/g, '')}`;
  const timesPressed = (control) => presses.get(keyOf(control)) ?? 0;

  /** Presses the last control of this type, and answers any form. */
  async function go(type, ...texts) {
    const control = [...walker.screen.controls, ...walker.screen.options].findLast(
      (each) => each.label && typeOf(each) === type,
    );
    const pressed = await walker.use(control);
    tried.add(type);
    const answer = pressed.kind === 'modal' ? await walker.submit(pressed, ...texts) : pressed;
    return { control, type, pressed, answer, saveChanged: false };
  }

  await walker.type('write');
  for (const [type, ...texts] of EDITOR_TOUR) yield await go(type, ...texts);
  await walker.type('play');
  for (let step = 0; step < steps; step++) {
    game.time.now += 1000;
    if (step % 100 === 50) await game.give(walker, stock);
    if (step % 100 === 60) await walker.type('trade', { friend: game.person(friendName).actor, give: 'tuna' });
    if (step % 300 === 80) {
      const { all } = game.content.stories;
      await walker.type('story', { story: all[Math.floor(step / 300) % all.length].id, mode: 'party' });
    }
    if (step % 600 === 90) {
      const file = { name: 'sent.json', bytes: JSON.stringify(SENT_IN) };
      const author = game.person(friendName, { ...walker.actor, granted: ['ManageGuild'] });
      await author.type('submit', { file });
      await author.use(author.screen.controls[1]);
      await walker.type('submit', { file });
    }
    if (step % 300 === 170) {
      const friend = game.person(friendName);
      await game.give(friend, { character: hero({ name: friendName }) });
      const join = (await walker.type('expedition')).controls?.find(
        (each) => each.label && actionOf(each).move === 'join',
      );
      if (join) await friend.use(join, walker.screen);
      if (join) walker.screen = current(game.discord, walker.screen);
    }
    if (step % 300 === 210) {
      await game.give(walker, shortOfCoins(game));
      await walker.type('shop');
    }
    if (step % 300 === 230) {
      await game.give(walker, { ...stock, ...seasoned(game) });
      await walker.type(...SEASONED_STARTS[Math.floor(step / 300) % SEASONED_STARTS.length]);
    }
    if (step % 150 === 115) await walker.type('night', NIGHTS[Math.floor(step / 150) % NIGHTS.length]);
    if (step % 300 === 140) await walker.type('night');
    if (step % 100 === 55) await walker.type('cauldron');
    // Each command has its turn, so a new one is reached though no screen leads to it.
    if (step % 50 === 0 && commands.length > 0) {
      await game.give(walker, { ...stock, location: 'geffen' });
      // A form leaves the old screen up, which was drawn somewhere else.
      if ((await walker.type(commands.pop().name)).kind === 'modal') await walker.type('play');
    }
    // A party's buttons are for its members, so whoever has left one that goes on walks away from it.
    const lobby = walker.screen.controls.find((each) => each.label && typeOf(each) === 'expeditionMove');
    if (lobby && !(await game.isInParty(walker, actionOf(lobby).id))) await walker.type('play');
    if (walker.screen.controls.length === 0) await walker.type('play');
    // Preferring what has been pressed least reaches the far corners quickly.
    const controls = [...walker.screen.controls.filter(({ options }) => !options), ...walker.screen.options];
    const fewest = Math.min(...controls.map(timesPressed));
    const fresh = controls.filter((control) => timesPressed(control) === fewest);
    const choices = controls.filter(({ label }) => /^\d+\. /.test(label));
    const untried = controls.find((control) => !tried.has(typeOf(control)));
    // A story takes many choices in a row to reach its end.
    const control =
      untried ?? pick(random, choices.length > 0 && random() < 0.7 ? choices : random() < 0.7 ? fresh : controls);
    tried.add(typeOf(control));
    presses.set(keyOf(control), timesPressed(control) + 1);

    const pressed = await walker.use(control);
    const texts = /NightForm$/.test(typeOf(control)) ? ['in 4 hours'] : typed;
    const answer =
      pressed.kind === 'modal' ? await walker.submit(pressed, ...filling(pressed.modal, pick(random, texts))) : pressed;
    yield { control, type: typeOf(control), pressed, answer, saveChanged: step % 100 === 50 || step % 100 === 60 };
  }
}
