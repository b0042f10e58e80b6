import type { Find, Vote } from '../../../engine/mystery/cases.ts';
import { roundsFor } from '../../../engine/mystery/puzzle.ts';
import { ACCUSE_NOW } from '../../../engine/mystery/searching.ts';
import { NOBODY } from '../../../engine/player.ts';
import { savesOf } from '../../../engine/saves/players.ts';
import { labelFor, mention } from '../../kit/people.ts';
import type { Optional, Screen } from '../../kit/screen.ts';
import { DIVIDER, details, lines, roomLeft } from '../../kit/screen.ts';
import { fitting, titled } from '../../kit/text.ts';
import { roundLine } from '../gathering/seen.ts';
import { boardLines, boardPicture, premises } from './board.ts';
import type { CaseFile } from './case-file.ts';
import { nth } from './case-file.ts';

/** A find as its finder reads it: the scene, and then the fact. */
export const findText = (find: Find, { sourceOf, told, fact, scene: { t } }: CaseFile) =>
  lines(
    find.how === 'detour' && t('mystery-detour'),
    `**${titled(sourceOf(find.clue))}**`,
    told(find),
    `> ${fact(find.clue)}`,
  );

/** Whom to question, and then where to search. */
export function leadButtons({ leads, suspects, isAlone, move, aside }: CaseFile) {
  const buttons = leads.map(({ name, emoji }, lead) => (isAlone ? move : aside)(name, lead, emoji, 'primary'));
  return [buttons.slice(0, suspects.length), buttons.slice(suspects.length)];
}

/** The opening, and then the crime's bulletins, spread over however many rounds there are. */
function news({ crime: { tells }, state }: CaseFile): Optional<string> {
  if (state.round === 0) return tells.opening;
  const toldBy = (round: number) => Math.floor((round * tells.beats.length) / roundsFor(state.detectives.length));
  const isNew = state.verdict.length === 0 && toldBy(state.round) > toldBy(state.round - 1);
  return isNew && `📰 *${nth(tells.beats, toldBy(state.round) - 1)}*`;
}

function searchBlocks(file: CaseFile): Screen['blocks'] {
  const { state, isAlone, move, scene } = file;
  const rounds = roundsFor(state.detectives.length);
  return [
    lines(
      scene.t(isAlone ? 'mystery-search.alone' : 'mystery-search', { round: state.round + 1, rounds }),
      !isAlone && roundLine(file),
    ),
    ...leadButtons(file),
    [isAlone && state.round > 0 && move(scene.t('mystery-accuse'), ACCUSE_NOW, '⚖️', 'success')],
  ];
}

/** Where the board has a mention or two names are alike, a button's name would not say who is meant, and a number does. */
function suspectedOf({ state: { detectives }, detective, scene }: CaseFile) {
  const saves = savesOf(detectives, scene.records);
  const labels = detectives.map((id) => labelFor(saves.get(id), scene));
  const mentions = detectives.map((id, seat) => (id === NOBODY ? detective(seat) : mention(id)));
  const isClear = new Set(labels).size === labels.length && mentions.every((each, seat) => each !== detective(seat));
  return {
    options: labels.map((label, seat) => ({ name: isClear ? label : `${seat + 1}. ${label}`, emoji: '🎭' })),
    key: !isClear && details(...mentions.map((each, seat) => `**${seat + 1}.** ${each}`)),
  };
}

function voteBlocks(vote: Vote, file: CaseFile): Screen['blocks'] {
  const { state, suspects, places, things, isAlone, move, scene } = file;
  const { options, key = false } =
    vote === 'accomplice' ? suspectedOf(file) : { options: { who: suspects, where: places, what: things }[vote] };
  const picks = Object.values(state.gathering.picks);
  return [
    lines(
      state.verdict.length > 0 && scene.t('mystery-so-far', { accusation: details(...accusationIn(file).map(titled)) }),
      scene.t('mystery-vote', { vote }),
      key,
      !isAlone && vote === 'who' && scene.t('mystery-vote.talk'),
      !isAlone && roundLine(file),
    ),
    options.map(({ name, emoji }, choice) => {
      const votes = picks.filter((pick) => pick === choice).length;
      return move(details(name, votes > 0 && String(votes)), choice, emoji, 'primary');
    }),
  ];
}

/** Who, where and what the table has named so far. */
export const accusationIn = ({ state, suspects, places, things }: CaseFile) =>
  [suspects, places, things].flatMap((options, vote) => options[state.verdict[vote]?.pick ?? -1] ?? []);

/** For the gathering's own notices. */
const SPARE = 200;

export function playing(file: CaseFile): Screen {
  const { state, crime, isAlone, scene } = file;
  const { step, finds, verdict } = state;
  const latest = isAlone && verdict.length === 0 && finds.find(({ round }) => round === state.round - 1);
  const above = [lines(`## ${titled(crime)}`, news(file)), latest && findText(latest, file), DIVIDER];
  const asked = step === 'search' ? searchBlocks(file) : voteBlocks(step as Vote, file);
  const below = [premises(file), DIVIDER, ...asked];
  const pins = boardLines(file);
  const board = pins.length > 0 ? [scene.t('mystery-board'), ...pins] : [];
  return {
    picture: boardPicture(file),
    blocks: [...above, fitting(roomLeft([...above, ...below]) - SPARE, board), ...below],
  };
}
