// People playing all of the game at once, in groups of four friends, for the `memory` and `soak` sections.
import { setTimeout } from 'node:timers/promises';
import { pick } from '../src/engine/core/random.ts';
import { APPROACHES, HOME_PICK } from '../src/engine/expedition/expeditions.ts';
import type { Player } from '../src/engine/player.ts';
import type { Loopback } from '../src/loopback/loopback.ts';
import type { Actor, Message, OptionValues } from '../src/loopback/types.ts';
import { actor, answerIfAny, isResult, serverId, textOf, upTo } from './load.ts';
import { newSqlite } from './rig.ts';
import { beginner, content, seed, stocked, veteran } from './saves.ts';
import { actionIn, CLOSE_VOTE, controlsFor, controlsOf, moveIn, START, type Step, send, VOTE } from './steps.ts';
import { LONGEST, longStory, longTwine } from './stories.ts';

export const AT_ONCE = 256;
const GROUP = 4;
const SERVER_SIZE = 16;
const UPLOAD_EVERY_MS = 8000;
const MOST_ROUNDS = 60;
/** The commands with cards come twice as often as the others. */
const CARDS = ['profile', 'journal', 'character'];
const LINES = [
  ...CARDS,
  ...CARDS,
  'fish',
  'play',
  'adventure',
  'craft',
  'shop',
  'leaderboard',
  'orders',
  'gear',
  'story',
];
const FILES = [
  { name: 'long.yaml', bytes: longStory(LONGEST) },
  { name: 'long.twee', bytes: longTwine(300) },
  { name: 'short.yaml', bytes: longStory(30) },
  { name: 'short.twee', bytes: longTwine(30) },
];

type Group = [Actor, ...Actor[]];

const only =
  (...actions: string[]) =>
  (message: Message) =>
    actions.flatMap((action) => controlsFor(message, action));
/** But for what would keep somebody out of their next scene. */
const anything = (message: Message) =>
  controlsOf(message).filter((each) => !['eraseData', 'venture'].includes(actionIn(each)));
/** Setting off, or an approach to a room. */
const onward = (message: Message) =>
  only(
    'expeditionMove start',
    'expeditionMove pick',
  )(message)
    .filter((each) => moveIn(each)?.move !== HOME_PICK)
    .slice(0, APPROACHES.length);

const person = (index: number) => ({ ...actor(index), guildId: serverId(Math.floor(index / SERVER_SIZE)) });

/** A few names need fonts beyond the Latin one. */
const FOREIGN_NAMES = ['Ада', '山田', '🐟'];

function saveOf(index: number): Player {
  const { name, guildId } = person(index);
  const character = veteran.character && {
    ...veteran.character,
    name: FOREIGN_NAMES[index % 50] ?? name,
    level: 1 + (index % 9),
  };
  const save = index % 10 ? { ...stocked, journal: beginner.journal } : veteran;
  return { ...save, character, servers: [{ id: guildId, name }] };
}

export const seedCrowd = (people: number) => seed(newSqlite(), people, saveOf);

/** 256 of these people play at any time. At a `pace` of 1, each presses every two or three seconds. */
export function startCrowd(discord: Loopback, people: number, pace: number) {
  const counts = {
    Interactions: 0,
    Pictures: 0,
    Votes: 0,
    'Stories ended': 0,
    'Expeditions ended': 0,
    Gifts: 0,
    Uploads: 0,
    Errors: 0,
  };
  let isOver = false;
  discord.intercept = (request, proceed) => {
    counts.Pictures += request.files.filter(({ type }) => type.startsWith('image/')).length;
    return proceed();
  };
  const pause = (ms = 2000 + Math.random() * 1000) => setTimeout(ms / pace);

  /** Resolves to the message that it leads to, unless it is refused. Any question is answered. */
  async function take(step: Step): Promise<Message | undefined> {
    const panel = 'panel' in step ? step.panel : undefined;
    const answer = await answerIfAny(send(discord, step));
    counts.Interactions++;
    if (!answer) return panel;
    if (answer.kind === 'modal') return take({ by: step.by, panel, modal: answer.modal, text: '1' });
    if (answer.kind === 'unanswered' || textOf(answer).includes('⚠️')) counts.Errors++;
    return 'message' in answer && isResult(answer) ? answer.message : undefined;
  }

  async function type(by: Actor, line: string, values: OptionValues = {}) {
    await pause();
    return isOver ? undefined : take({ by, line, values });
  }

  const latest = (panel: Message) => discord.messages.get(panel.id) ?? panel;
  const offers = (panel: Message, action: string) => controlsFor(latest(panel), action).length > 0;

  /** Presses any of the controls that are wanted, on the message as it is by then. */
  async function press(by: Actor, panel: Message, wanted: (message: Message) => string[]) {
    await pause();
    const controls = isOver ? [] : wanted(latest(panel));
    return controls.length > 0 ? take({ by, panel: latest(panel), customId: pick(Math.random, controls) }) : undefined;
  }

  async function alone(by: Actor): Promise<void> {
    for (const _ of upTo(3)) {
      let panel = await type(by, pick(Math.random, LINES));
      for (const _ of upTo(2)) panel &&= await press(by, panel, anything);
    }
  }

  async function storyNight([reader, ...guests]: Group): Promise<void> {
    let panel = await type(reader, 'story', { story: pick(Math.random, content.stories.all).id, mode: 'party' });
    if (panel && offers(panel, START)) panel = await press(reader, panel, only(START));
    for (let round = 0; panel && round < MOST_ROUNDS && !isOver; round++) {
      const table = panel;
      const votes = await Promise.all([reader, ...guests].map((by) => press(by, table, only(VOTE, 'answerForm'))));
      counts.Votes += votes.filter(Boolean).length;
      if (offers(table, CLOSE_VOTE))
        await Promise.all([
          press(reader, table, only(CLOSE_VOTE)),
          ...guests.map((by) => press(by, table, only('soFar', 'takeRole'))),
        ]);
      if (offers(table, 'reread')) return void counts['Stories ended']++;
    }
  }

  async function expedition([leader, ...friends]: Group): Promise<void> {
    const panel = await type(leader, 'expedition');
    if (!panel) return;
    await Promise.all(friends.map((by) => press(by, panel, only('expeditionMove join'))));
    for (let round = 0; round < MOST_ROUNDS && !isOver; round++) {
      await Promise.all([leader, ...friends].map((by) => press(by, panel, onward)));
      if (!offers(panel, 'expeditionMove start') && !offers(panel, 'expeditionMove pick'))
        return void counts['Expeditions ended']++;
    }
  }

  async function cauldron(by: Actor): Promise<void> {
    const panel = await type(by, 'cauldron');
    if (panel && (await press(by, panel, only('give')))) counts.Gifts++;
  }

  const each = (scene: (by: Actor) => Promise<void>) => (group: Group) => Promise.all(group.map(scene));
  const scenes = [each(alone), storyNight, each(alone), expedition, each(cauldron)];

  /** No group is in two lanes. */
  async function play(lane: number): Promise<void> {
    for (let turn = 0; !isOver; turn++) {
      const first = (turn * AT_ONCE + lane * GROUP) % people;
      await pick(Math.random, scenes)(upTo(GROUP).map((seat) => person(first + seat)) as Group);
    }
  }

  /** A manager sends in a story, publishes it and opens it. */
  async function upload(): Promise<void> {
    for (let turn = 0; !isOver; turn++) {
      const by: Actor = { ...person((turn * 7) % people), granted: ['ManageGuild'] };
      const next = pause(UPLOAD_EVERY_MS);
      const draft = await type(by, 'submit', { file: FILES[turn % FILES.length] ?? '' });
      const published = draft && (await press(by, draft, only('publish')));
      if (published) counts.Uploads++;
      await Promise.all([published && press(by, published, only('read')), next]);
    }
  }

  const playing = Promise.all([...upTo(AT_ONCE / GROUP).map(play), upload()]);
  return {
    counts,
    async stop() {
      isOver = true;
      await playing;
    },
  };
}
