import { lookUp } from '../../../src/engine/core/goods.ts';
import type { Random } from '../../../src/engine/core/random.ts';
import { between, pick, seededRandom } from '../../../src/engine/core/random.ts';
import type { Context } from '../../../src/engine/core/rule.ts';
import { NO_GATHERING } from '../../../src/engine/gathering/gathering.ts';
import type { Memory } from '../../../src/engine/mystery/casebooks.ts';
import { NO_MEMORY } from '../../../src/engine/mystery/casebooks.ts';
import type { Case } from '../../../src/engine/mystery/cases.ts';
import { emptyCase, findsOf } from '../../../src/engine/mystery/cases.ts';
import { answerTo, LEADS, leadOf } from '../../../src/engine/mystery/clues.ts';
import { caseFor } from '../../../src/engine/mystery/opening.ts';
import { LEAST_FOR_ACCOMPLICE, MAX_DETECTIVES } from '../../../src/engine/mystery/puzzle.ts';
import { searching } from '../../../src/engine/mystery/searching.ts';
import { newPlayer } from '../../../src/engine/player.ts';
import type { World } from '../../../src/engine/world.ts';
import { mean, percent, printTable, upTo } from '../figures.ts';
import { answersAllowedBy, reasonedFrom, withForgery } from './table.ts';

type Made = ReturnType<typeof caseFor>;

/** Plays the game's own rounds of searching, with everybody picking any lead. */
function searched({ setting, secret }: Made, seats: string[], random: Random): Case {
  const gathering = { ...NO_GATHERING, seats, picks: Object.fromEntries(seats.map((id) => [id, 0])) };
  let state: Case = {
    ...emptyCase(''),
    gathering,
    setting,
    secret,
    detectives: seats,
  };
  // Searching reads nothing but the case and the time.
  const context = { now: 0 } as Context;
  while (state.step === 'search') {
    const phase = searching(state);
    for (const id of seats)
      state = phase.onPick?.(state, newPlayer(id, 0), between(random, [0, LEADS - 1]), context) ?? state;
    state = phase.end(state, context).state;
  }
  return state;
}

function play(size: number, world: World, random: Random) {
  const seats = upTo(size).map(String);
  const began = process.threadCpuUsage();
  const made = caseFor(size, NO_MEMORY, world, random);
  const { user, system } = process.threadCpuUsage(began);
  const state = searched(made, seats, random);
  const { truth, accomplice, forgeries } = made.secret;
  const answer = answerTo(truth).join();
  const hands = seats.map((id) => findsOf(state, id).map(({ clue }) => clue));
  const honest = hands.filter((_, seat) => seat !== accomplice).flat();
  const crooked = hands[accomplice ?? -1] ?? [];
  const winsWith = (pins: typeof crooked) => Number(reasonedFrom([...honest, ...pins], random) === answer);
  return {
    ms: (user + system) / 1000,
    clues: state.finds.length,
    isUnique: Number(answersAllowedBy(hands.flat()).join(' ') === answer),
    isEnoughAlone: Number(size > 1 && hands.some((hand) => answersAllowedBy(hand).length === 1)),
    againstForger: winsWith(accomplice === null ? [] : withForgery(crooked, forgeries, random)),
    againstKeeper: winsWith(crooked.slice(1)),
    // In company, the guess at least fits one detective's own clues.
    guessing: Number(pick(random, answersAllowedBy(size > 1 ? (hands[0] ?? []) : [])) === answer),
  };
}

/** Names each written line that a case can show, whatever is filled into it. */
function linesOf({ setting, secret: { deck, truth, lines } }: Made, world: World): Set<string> {
  const { crime, suspects, places, things, wording } = setting;
  const sources = [...suspects.map((id) => world.suspects.get(id)), ...places.map((id) => world.haunts.get(id))];
  const [culprit = 0, , thing = 0] = answerTo(truth);
  const { tells, motives } = world.crimes.get(crime);
  const nth = (list: string | string[] = [], index = 0) => [list].flat()[index % list.length] ?? '';
  const said = (lead: number, kind: string, index: number) =>
    nth(lookUp<string | string[]>(sources[lead]?.says ?? {}, kind), index);
  return new Set([
    ...[tells.opening, ...tells.beats, tells.deed, tells.solved, motives[suspects[culprit] ?? ''] ?? ''],
    ...deck.flatMap(({ clue, line }) => [
      said(leadOf(clue), clue.kind, line),
      nth(world.facts.get(clue.kind).text, wording),
    ]),
    said(culprit, 'confesses', lines.confesses),
    nth(world.props.get(things[thing] ?? '').says.used, lines.used),
  ]);
}

/** One server's first thirty cases. */
function season(size: number, world: World, random: Random) {
  let memory: Memory = NO_MEMORY;
  const played = upTo(30).map(() => {
    const made = caseFor(size, memory, world, random);
    memory = made.memory;
    return made;
  });
  const [fifth = new Set(), ...earlier] = played
    .slice(0, 5)
    .map((made) => linesOf(made, world))
    .reverse();
  const crimes = played.map(({ setting }) => setting.crime);
  return {
    reread: fifth.intersection(earlier.reduce((all, lines) => all.union(lines))).size / fifth.size,
    repeats: crimes.filter((crime, index) => crimes.slice(index + 1, index + 10).includes(crime)).length,
  };
}

export const studyMysteries = (world: World, cases: number) =>
  upTo(MAX_DETECTIVES).map((size) => {
    const random = seededRandom(size);
    const games = upTo(cases).map(() => play(size, world, random));
    const seasons = upTo(Math.ceil(cases / 100)).map(() => season(size, world, random));
    const share = (what: keyof (typeof games)[number]) => mean(games.map((game) => game[what]));
    return {
      size,
      hasAccomplice: size >= LEAST_FOR_ACCOMPLICE,
      clues: share('clues'),
      unique: share('isUnique'),
      enoughAlone: share('isEnoughAlone'),
      againstForger: share('againstForger'),
      againstKeeper: share('againstKeeper'),
      guessing: share('guessing'),
      worstMs: Math.max(...games.map(({ ms }) => ms)),
      reread: Math.max(...seasons.map(({ reread }) => reread)),
      repeats: Math.max(...seasons.map(({ repeats }) => repeats)),
    };
  });

export type MysteryStudy = ReturnType<typeof studyMysteries>;

export function printMysteries(study: MysteryStudy): void {
  printTable(
    [
      'Table',
      'Clues',
      'One answer',
      'Own clues enough',
      'Wins: a clue forged',
      'A clue kept back',
      'Guessing',
      'Fifth case reread, at worst',
      'Slowest to make, ms',
    ],
    study.map((row) => [
      row.size,
      row.clues,
      ...[row.unique, row.enoughAlone].map(percent),
      ...[row.againstForger, row.againstKeeper].map((share) => (row.hasAccomplice ? percent(share) : '')),
      ...[row.guessing, row.reread].map(percent),
      row.worstMs.toFixed(1),
    ]),
  );
}
