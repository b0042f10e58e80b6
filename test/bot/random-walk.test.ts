import { afterAll, expect, test } from 'vitest';
import { REFUSAL_COLOUR } from '../../src/discord/kit/refusals.ts';
import { GAMES } from '../../src/engine/gathering/live.ts';
import { startGame } from '../support/game.ts';
import { randomWalk } from '../support/walk.ts';

const game = await startGame({ TRADE_MIN_AGE_HOURS: '0', STORIES_DIR: 'docs/examples' });
afterAll(game.stop);

test('a random walk presses every kind of control, and always has a way back', async () => {
  const used = new Set();
  for await (const { control, type, pressed, answer, saveChanged } of randomWalk(game, game.person())) {
    used.add(type);
    // Craft and a locked choice are shown on purpose, and answer with what is missing.
    // A party shares its menus, so they offer supplies that one member has no use for, and help for oneself.
    // Its tale offers everybody another outing, even somebody who has fainted.
    // A cauldron is everybody's too, and offers gifts and a claim that only a friend could make.
    // A night's card offers everybody what only its organiser may do, which a walker who deletes their data no longer is.
    // A question about its time is asked before the planner's nights are counted.
    const mayRefuse =
      /Only its organiser|its organiser can move it|You have 3 nights/.test(pressed.text) ||
      control.select ||
      type.endsWith('Move') ||
      /^(Give up to|Claim my)/.test(control.label) ||
      ['craft', 'answerOffer', 'venture'].includes(type);
    if (!saveChanged && !mayRefuse) {
      expect(pressed.message?.components[0].accent_color, `${control.label}: ${pressed.text}`).not.toBe(REFUSAL_COLOUR);
    }
    // The story checker's thread may be slow enough to start that the answer is deferred.
    if (type !== 'writeSend') expect(answer.calls).toBe(1);
    expect(answer.text).not.toMatch(/undefined|NaN|\[object|⚠️|out of date/);
    expect(answer.labels.join()).not.toMatch(/\p{Extended_Pictographic}/u);
    if (type !== 'close') expect(answer.labels.join(), answer.text).toMatch(/Places|Close/);
  }
  // These answer a modal, are a command, are what a guest gets, or are only on old messages.
  const withoutButton = [
    'name',
    'answer',
    'offer',
    'nights',
    'moveNight',
    'submit',
    'readerAnswers',
    'menuAside',
    'heroForm',
    'join',
    'choose',
    'closeVote',
    'bringDown',
    'decide',
    'writeBegin',
    'writeNext',
    'writeTitle',
    'writeRevise',
    'writeAdd',
    'writeReword',
  ];
  // These answer only typed text, or a state that has tests of its own.
  const rare = ['planAgain', 'readInstead', 'healAndGo', 'batch', 'carryOn', 'pinClue', 'mysteryOwn', 'answerForm'];
  // One walker can't start a game that needs company.
  const inCompany = GAMES.filter(({ seats }) => seats.least > 1).map(({ kind }) => `${kind.name}Move`);
  const unreached = [...game.registry.commands.values()]
    .filter(({ screens }) => screens.some(({ type }) => inCompany.includes(type)))
    .flatMap(({ screens }) => screens.map(({ type }) => type));
  const forPlayers = [...game.registry.actions.values()].filter(
    ({ access }) => access !== 'manager' && access !== 'bot',
  );
  // These need something that another member has written.
  const reporting = ['report', 'reportStory', 'reportLine'];
  // These need a manager's serial, or one that has run for days.
  const serial = [
    'joinErrand',
    'remindMe',
    'wholePage',
    'pageAnswer',
    'claimEnding',
    'visitor',
    'serveVisitor',
    'daily',
  ];
  const accounted = new Set([...serial, ...used, ...withoutButton, ...rare, ...unreached, ...reporting]);
  expect(forPlayers.map(({ type }) => type).filter((type) => !accounted.has(type))).toEqual([]);
  expect(game.logs).toEqual([]);
});
