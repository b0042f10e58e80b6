// People playing all of the game at once, in groups of four friends, for the `memory` and `soak` sections.
import { setTimeout } from 'node:timers/promises';
import { pick } from '../src/engine/core/random.ts';
import { HOME_PICK } from '../src/engine/expedition/expeditions.ts';
import type { Player } from '../src/engine/player.ts';
import type { Loopback } from '../src/loopback/loopback.ts';
import type { Actor, Message, OptionValues } from '../src/loopback/types.ts';
import { actor, answerIfAny, isResult, serverId, textOf, upTo } from './load.ts';
import { newSqlite } from './rig.ts';
import { beginner, content, seed, stocked, veteran } from './saves.ts';
import { actionIn, CLOSE_VOTE, controlsFor, controlsOf, moveIn, type Step, send, typeIn, VOTE } from './steps.ts';
import { LONGEST, longStory, longTwine } from './stories.ts';

export const AT_ONCE = 256;
const GROUP = 4;
const SERVER_SIZE = 16;
const UPLOAD_EVERY_MS = 8000;
const MOST_ROUNDS = 60;
const SERIAL = 'butler';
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
/** One move of any group game. */
const moves = (name: string) => (message: Message) =>
  controlsOf(message).filter((each) => moveIn(each) && actionIn(each).endsWith(` ${name}`));
const goesHome = (control: string) => typeIn(control) === 'expeditionMove' && moveIn(control)?.move === HOME_PICK;
/** What takes a group game on: starting it, else writing, else a pick. */
const onward = (message: Message) =>
  [moves('start'), only('taleForm', 'answerForm'), moves('pick')]
    .map((wanted) => wanted(message).filter((each) => !goesHome(each)))
    .find((controls) => controls.length > 0) ?? [];

/** Short enough for a title. */
const lineBy = ({ name }: Actor) => `${name} saw ${Math.ceil(Math.random() * 1000)} herons.`;
const asManager = (by: Actor): Actor => ({ ...by, granted: ['ManageGuild'] });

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
    'Cases closed': 0,
    'Tales told': 0,
    'Nights ended': 0,
    'Serial votes': 0,
    'Stories written': 0,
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

  /** Resolves to the message that it leads to, unless it is refused. Any form is filled in with `texts`. */
  async function take(step: Step, [text = '1', ...others]: string[] = []): Promise<Message | undefined> {
    const panel = 'panel' in step ? step.panel : undefined;
    const answer = await answerIfAny(send(discord, step));
    counts.Interactions++;
    if (!answer) return panel;
    if (answer.kind === 'modal') return take({ by: step.by, panel, modal: answer.modal, text, others });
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
  async function press(by: Actor, panel: Message, wanted: (message: Message) => string[], texts?: string[]) {
    await pause();
    const controls = isOver ? [] : wanted(latest(panel));
    if (controls.length === 0) return undefined;
    return take({ by, panel: latest(panel), customId: pick(Math.random, controls) }, texts);
  }

  async function alone(by: Actor): Promise<void> {
    for (const _ of upTo(3)) {
      let panel = await type(by, pick(Math.random, LINES));
      for (const _ of upTo(2)) panel &&= await press(by, panel, anything);
    }
  }

  /** From its lobby or its first round. Resolves to whether they played it to its end. */
  async function together([host, ...guests]: Group, panel: Message | undefined): Promise<boolean> {
    if (!panel) return false;
    await Promise.all(guests.map((by) => press(by, panel, moves('join'))));
    for (let round = 0; round < MOST_ROUNDS && !isOver; round++) {
      const played = await Promise.all([host, ...guests].map((by) => press(by, panel, onward, [lineBy(by)])));
      if (offers(panel, VOTE)) counts.Votes += played.filter(Boolean).length;
      // Whoever votes for their own line in a tale is refused, and the host does not wait for them.
      const asides = offers(panel, CLOSE_VOTE) ? guests.map((by) => press(by, panel, only('soFar', 'takeRole'))) : [];
      if (asides.length > 0 || !played.every(Boolean))
        await Promise.all([press(host, panel, moves('close')), ...asides]);
      if (onward(latest(panel)).length === 0) return true;
    }
    return false;
  }

  const game =
    (line: string, ended: keyof typeof counts, values = (): OptionValues => ({})) =>
    async (group: Group) => {
      if (await together(group, await type(group[0], line, values()))) counts[ended]++;
    };

  /** It is planned for soon, begun early, and ended after its first game. */
  async function night(group: Group): Promise<void> {
    const [host, ...guests] = group;
    const card = await type(host, 'night', { when: 'in 10 minutes' });
    if (!card) return;
    await Promise.all(guests.map((by) => press(by, card, only('answerNight'))));
    await together(group, await press(host, card, only('nightNext')));
    const managing = await press(host, card, only('manageNight'));
    if (managing && (await press(host, managing, only('cancelNight')))) counts['Nights ended']++;
  }

  /** The first group to come by starts its server's serial. */
  async function serial(group: Group): Promise<void> {
    const manager = asManager(group[0]);
    const cover = await type(manager, 'story', { story: SERIAL, mode: 'daily' });
    if (cover) await press(manager, cover, only('startSerial'));
    await each(async (by) => {
      const page = await type(by, 'story', { mode: 'daily' });
      if (page && (await press(by, page, only('voteOnPage')))) counts['Serial votes']++;
      await type(by, 'fish');
    })(group);
  }

  /** Writes a story of three passages, maps it, sends it in and deletes the draft. */
  async function write(by: Actor): Promise<void> {
    let desk = await type(by, 'write');
    desk &&= await press(by, desk, only('writeBeginForm'), [`The Door of ${by.name}`, lineBy(by), 'Knock', 'Leave']);
    for (const _ of upTo(2)) desk &&= await press(by, desk, only('writeNextForm'), [lineBy(by)]);
    const map = desk && (await press(by, desk, only('writeMap')));
    desk = map && (await press(by, map, only('writeDesk')));
    const sent = desk && (await press(by, desk, only('writeSend')));
    if (sent) counts['Stories written']++;
    desk = await type(by, 'write');
    for (const action of ['writeDesk', 'writeDiscard']) desk &&= await press(by, desk, only(action));
  }

  async function cauldron(by: Actor): Promise<void> {
    const panel = await type(by, 'cauldron');
    if (panel && (await press(by, panel, only('give')))) counts.Gifts++;
  }

  const each = (scene: (by: Actor) => Promise<void>) => (group: Group) => Promise.all(group.map(scene));
  const scenes = [
    ...upTo(3).map(() => each(alone)),
    game('story', 'Stories ended', () => ({ story: pick(Math.random, content.stories.all).id, mode: 'party' })),
    game('expedition', 'Expeditions ended'),
    game('mystery', 'Cases closed'),
    game('tale', 'Tales told'),
    night,
    serial,
    each(cauldron),
    ([writer, ...others]: Group) => Promise.all([write(writer), ...others.map(alone)]),
  ];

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
      const by = asManager(person((turn * 7) % people));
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
