// Ways to what a random walk would hardly find: the end of a long game, or a save in a rare state.
import { perform } from '../src/discord/deciding/perform.ts';
import { toCustomId } from '../src/discord/reading/custom-id.ts';
import { theBot } from '../src/discord/reading/sender.ts';
import type { Action } from '../src/engine/core/action.ts';
import { DAY_MS, dayOf } from '../src/engine/core/calendar.ts';
import { deleting, saving } from '../src/engine/core/records.ts';
import { planAgain } from '../src/engine/night/planning.ts';
import { NOBODY, newPlayer, type Player } from '../src/engine/player.ts';
import { playerOf, players } from '../src/engine/saves/players.ts';
import { joinErrand } from '../src/engine/serial/reading.ts';
import { type Running, serials } from '../src/engine/serial/serials.ts';
import { turnPage } from '../src/engine/serial/turning.ts';
import { logOf, MAX_PLACES, storyLogs } from '../src/engine/story/log.ts';
import { shelfStoryId } from '../src/engine/story/shelf/ids.ts';
import { shelfOf, shelves } from '../src/engine/story/shelf/shelves.ts';
import { HOME, SHOP } from '../src/engine/world.ts';
import type { Actor, Message, OptionValues } from '../src/loopback/types.ts';
import { isResult, serverId, textOf, upTo } from './load.ts';
import { content, veteran } from './saves.ts';
import { controlsFor, type Step, submitting, VOTE } from './steps.ts';
import { shelfWith, storedStory } from './stories.ts';
import { FRIEND, OWNER, type Walk } from './walk.ts';

const SERVER = serverId(0);
const BOTH = [OWNER, FRIEND];

/** Steps that must succeed. Each is on the latest answer, unless it is given an earlier message. */
export function playOn(walk: Walk) {
  const latest = (panel = walk.at.panel) => walk.discord.messages.get(panel?.id ?? '') as Message;
  async function take(step: Step): Promise<Message> {
    const { answer } = await walk.take(step);
    if (!isResult(answer)) throw new Error(`Refused: ${textOf(answer)}`);
    return latest();
  }
  const offers = (action: string, panel?: Message) => controlsFor(latest(panel), action);
  /** `which` counts among the message's controls for that action, from the end if it is negative. */
  function press(by: Actor, action: string, panel?: Message, which = 0) {
    const customId = offers(action, panel).at(which);
    if (!customId) throw new Error(`The message has no control for "${action}"`);
    return take({ by, panel: latest(panel), customId });
  }
  return {
    offers,
    press,
    /** A button of a message that the bot posts by itself, which no walk sees. */
    pressPosted(by: Actor, action: Action) {
      const customId = toCustomId({ ownerId: NOBODY, action, beside: true }, walk.game.registry);
      return take({ by, panel: latest(), customId });
    },
    type: (by: Actor, line: string, values: OptionValues = {}) => take({ by, line, values }),
    async fillIn(by: Actor, form: string, text: string, from?: Message) {
      const panel = latest(from);
      await press(by, form, panel);
      const { answer } = walk.at;
      if (answer?.kind !== 'modal') throw new Error(`"${form}" opened no form`);
      return take(submitting(by, panel, answer.modal, text));
    },
    give: (fields: Partial<Player>, people = BOTH) =>
      walk.change((records) => {
        for (const { id } of people)
          records.set(saving(players, { ...playerOf(id, { records, now: Date.now() }), ...fields }));
      }),
    async turnThePage() {
      await walk.change((records) => {
        const serial = records.get(serials, SERVER) as Running;
        records.set(saving(serials, { ...serial, run: { ...serial.run, closesAt: 1 } }));
      });
      await perform(turnPage({ id: SERVER }), theBot(), walk.game);
      await walk.catchUp();
    },
    walk,
  };
}

export type Play = ReturnType<typeof playOn>;

/** Starts a game. Only one of two people can be paused, and only a round that has a deadline can be given more time. */
async function pace({ press, offers }: Play, game: string, board: Message) {
  await press(OWNER, `${game}Move start`, board);
  while (offers(`${game}Move more`, board).length === 0) await press(OWNER, `${game}Move pick`, board);
  for (const move of ['more', 'pause', 'resume']) await press(OWNER, `${game}Move ${move}`, board);
}

async function startTogether(play: Play, game: string, line: string, values?: OptionValues) {
  const board = await play.type(OWNER, line, values);
  await play.press(FRIEND, `${game}Move join`, board);
  await pace(play, game, board);
  return board;
}

async function startSerial({ type, press }: Play, story: string) {
  await type(OWNER, 'story', { story, mode: 'daily' });
  await press(OWNER, 'startSerial');
}

/** Starts a story as the server's serial, and votes on every page, to its end. */
export async function readDaily(play: Play, story: string) {
  const { press, offers } = play;
  await startSerial(play, story);
  await press(OWNER, 'openPage');
  while (offers('voteOnPage').length > 0) {
    await press(OWNER, 'voteOnPage');
    await play.turnThePage();
    await press(OWNER, 'serialSoFar');
    if (!play.walk.reached.has(joinErrand.type)) await play.pressPosted(OWNER, joinErrand());
    await press(OWNER, 'openPage');
  }
}

const LONG_QUESTION = `:: StoryTitle
The Long Hall
:: StoryData
{"format":"Harlowe","start":"hall"}
:: hall
${'The hall goes on, and so do you. '.repeat(150)}(set: $name to (prompt: "Who is it?", ""))[[Sleep->bed]]
:: bed
Good night, $name.`;

export const DETOURS: Record<string, (play: Play) => Promise<unknown>> = {
  async expedition(play) {
    await play.give({ character: veteran.character }, [OWNER]);
    await play.give({ character: null }, [FRIEND]);
    const lobby = await play.type(OWNER, 'expedition');
    await play.fillIn(FRIEND, 'expeditionMove join', 'Wren', lobby);
    await pace(play, 'expedition', lobby);
  },

  async mystery(play) {
    const board = await startTogether(play, 'mystery', 'mystery');
    while (play.offers('mysteryMove pick', board).length > 0) {
      for (const by of BOTH) await play.press(by, 'mysteryMove pick', board);
      if (play.offers('mysteryOwn', board).length > 0) await play.press(OWNER, 'mysteryOwn', board);
      if (play.offers('pinClue').length > 0) await play.press(OWNER, 'pinClue');
    }
  },

  party: (play) => startTogether(play, 'table', 'story', { story: 'cake-barge', mode: 'party' }),

  async tale(play) {
    const { walk, type, press, fillIn, offers } = play;
    const board = await startTogether(play, 'tale', 'tale');
    await press(OWNER, 'taleOwn', board);
    while (offers('taleForm', board).length > 0) {
      for (const by of BOTH) await fillIn(by, 'taleForm', `Then came ${by.name}.`, board);
      // Nobody may vote for their own line, and the lines are shuffled.
      for (const by of BOTH) await press(by, 'taleMove pick', board).catch(() => press(by, 'taleMove pick', board, 1));
    }
    await press(FRIEND, 'taleReport', board);
    await press(FRIEND, 'reportLine');
    await type(OWNER, 'server');
    await press(OWNER, 'reports');
    await press(OWNER, 'closeReport', undefined, -1);
    await press(OWNER, 'offerTale', board);
    await type(OWNER, 'server');
    await press(OWNER, 'submissions');
    const { entries } = await walk.game.store.read(OWNER.id, (records) => shelfOf(SERVER, records));
    const story = entries.find(({ draft }) => draft?.lines)?.id ?? '';
    const reviews = offers('review');
    await press(
      OWNER,
      'review',
      undefined,
      reviews.findIndex((each) => each.includes(story)),
    );
    await press(OWNER, 'publish');
    // Of the first two choices, at least one is a road that the table did not take.
    for (const first of upTo(2)) {
      await type(OWNER, 'story', { story, mode: 'reader' });
      await press(OWNER, VOTE, undefined, first);
      while (offers(VOTE).length > 0) await press(OWNER, VOTE);
      if (offers('writeOn').length > 0) break;
    }
    await press(OWNER, 'writeOn');
  },

  async writing({ walk, type, press, fillIn }) {
    await walk.change((records) => records.set(deleting(shelves, SERVER)));
    await type(OWNER, 'write');
    await fillIn(OWNER, 'writeBeginForm', 'A beginning');
    await fillIn(OWNER, 'writeNextForm', 'A middle');
    await press(OWNER, 'writePassage', undefined, 1);
    await press(OWNER, 'writeChoice');
    await press(OWNER, 'writeCondition');
    await press(OWNER, 'writeDepend');
    await press(OWNER, 'writeEnding');
    await press(OWNER, 'writeDesk');
    for (const _ of upTo(2)) {
      await press(OWNER, 'writeChoice');
      await press(OWNER, 'writeLink', undefined, -1);
    }
    await press(OWNER, 'writeSend');
    await press(OWNER, 'writeDesk');
  },

  async season(play) {
    const { type, press } = play;
    await readDaily(play, content.stories.all.find(({ isSeason }) => isSeason)?.id ?? '');
    await press(OWNER, 'claimEnding');
    await type(OWNER, 'travel', { place: HOME });
    await press(OWNER, 'visitor');
    await press(OWNER, 'serveVisitor');
  },

  async 'long page'(play) {
    const { walk, press, fillIn } = play;
    await walk.change((records) =>
      records.set(...shelfWith(storedStory(LONG_QUESTION, 'story.twee'), SERVER, OWNER.id, 1, 0)),
    );
    await startSerial(play, shelfStoryId(SERVER, 0));
    await press(OWNER, 'openPage');
    await fillIn(OWNER, 'pageAnswer', 'Wren');
    await press(OWNER, 'wholePage');
    await press(OWNER, 'openPage');
    await press(OWNER, 'serialSoFar');
    await press(OWNER, 'remindMe');
  },

  async reading({ walk, type, press, offers, fillIn }) {
    const story = shelfStoryId(SERVER, 0);
    const page = await type(OWNER, 'story', { story, mode: 'reader' });
    await fillIn(OWNER, 'answerForm', 'Wren', page);
    await press(OWNER, 'soFar', page);
    await press(OWNER, 'confirmRestart');
    while (offers(VOTE, page).length > 0) await press(OWNER, VOTE, page);
    await press(OWNER, 'path', page);
    await press(OWNER, 'reread', page);
    const places = upTo(MAX_PLACES).map((index) => ({ story: `story-${index}`, isOver: false }));
    await walk.change((records) => records.set(saving(storyLogs, { ...logOf(OWNER.id, records), places })));
    await walk.take({ by: OWNER, line: 'story', values: { story: 'butler', mode: 'reader' } });
    await press(OWNER, 'readInstead');
  },

  async night({ type, press, pressPosted }) {
    const card = await type(OWNER, 'night', { when: 'in 48 hours' });
    await press(FRIEND, 'answerNight', card);
    await type(OWNER, 'night');
    await press(OWNER, 'bringCard');
    await pressPosted(OWNER, planAgain({ at: Date.now() + 7 * DAY_MS }));
  },

  async filter({ type, press, fillIn }) {
    await type(OWNER, 'server');
    await press(OWNER, 'filter');
    await fillIn(OWNER, 'blockWordsForm', 'turnip, swede');
    await press(OWNER, 'unblockWord');
  },

  async hurt({ walk, give, press }) {
    await give({ character: veteran.character && { ...veteran.character, health: 0 } });
    await walk.take({ by: OWNER, line: 'expedition', values: {} });
    await press(OWNER, 'healAndGo');
  },

  async approaches({ give, type, press }) {
    const location = content.encounters.all.find(({ approaches }) => approaches.length > 1)?.place ?? HOME;
    await give({ character: veteran.character, location });
    await type(OWNER, 'adventure');
    await press(OWNER, 'approaches');
  },

  async gear({ give, type, press }) {
    await give({ coins: veteran.coins, character: veteran.character, gear: {}, using: {}, location: SHOP });
    await type(OWNER, 'gear');
    await press(OWNER, 'gearItem', undefined, 1);
    await press(OWNER, 'buyGear');
  },

  batch: ({ type }) => type(OWNER, 'craft', { potion: `3 ${content.potions.all[0]?.name}` }),

  /** With nothing to drink, claim or deliver, each save leaves the blue button one thing to say. */
  async 'blue button'(play) {
    const idle: Partial<Player> = {
      ...veteran,
      claimed: content.achievements.all.map(({ id }) => id),
      met: [...veteran.met, 'serial', 'orders', 'stories', 'expedition', 'cauldron'],
      bag: {},
      avatar: { rank: 2, powers: { water: 2, fire: 0, earth: 0, air: 0 } },
      orders: { ...veteran.orders, days: [{ day: dayOf(Date.now()), filled: [0] }] },
      net: null,
      gear: {},
      using: {},
    };
    const saves: Record<string, Partial<Player>> = {
      haulNet: { net: veteran.net },
      setNet: { gear: veteran.gear },
      meet: { met: ['serial'] },
      bringUp: {},
      sellSpare: {
        ...newPlayer('', 0),
        location: SHOP,
        bag: Object.fromEntries(content.fish.all.map(({ id }) => [id, 5])),
      },
    };
    for (const [action, save] of Object.entries(saves)) {
      const { id: _id, ...fields } = { ...idle, ...save };
      await play.give(fields, [OWNER]);
      await play.type(OWNER, 'play');
      await play.press(OWNER, action);
    }
  },
};
