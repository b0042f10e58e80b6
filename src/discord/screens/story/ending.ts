import type { Translate } from '../../../content/words.ts';
import type { Ending, Role } from '../../../engine/story/graph.ts';
import { endingsFound, logOf } from '../../../engine/story/log.ts';
import { reread, stepOf } from '../../../engine/story/opening.ts';
import { holdsOn } from '../../../engine/story/page.ts';
import { choiceIn, type Reading } from '../../../engine/story/reading.ts';
import { holdersOf } from '../../../engine/story/roles.ts';
import type { Choice } from '../../../engine/story/script/steps.ts';
import { castOf } from '../../../engine/story/table.ts';
import { goodsText } from '../../kit/goods.ts';
import { authorsIn } from '../../kit/people.ts';
import { beside, button, DIVIDER, lines, type Optional, type Scene, type Screen } from '../../kit/screen.ts';
import { excerpt, fitting } from '../../kit/text.ts';
import { listPeople } from '../gathering/seen.ts';
import { reportButton } from '../server/reporting.ts';
import { roadBlocks } from '../tale/road.ts';
import { pathAndFlags, pathView } from './path.ts';

const CAST_NAMED = 15;
const HOLDERS_NAMED = 4;
const SHORTEST_MOTIVE = 12;
const TURNING_POINTS = 3;
const QUOTE_LENGTH = 70;
/** What a story that shows its flags keeps for them and its path. With less than the least, they go behind a button. */
const FLAGS_ROOM = { kept: 1200, least: 800 };

const recapLines = ({ story, progress }: Reading) =>
  [...story.recap].flatMap(([flag, sentence]) => (progress.flags.includes(flag) ? `- ${sentence}` : []));

const quote = (choice: Choice | undefined) => excerpt(choice?.text ?? '', QUOTE_LENGTH);

/** Where room is short, the motives are shortened before anybody's role is left out. */
function roleLines(scene: Scene, reading: Reading, room: number): string[] {
  const { story, page, table } = reading;
  const taken = story.roles.filter((role) => holdersOf(role, table).length > 0);
  const line = (role: Role, motive: string) => {
    const names = listPeople(holdersOf(role, table), HOLDERS_NAMED, scene);
    return scene.t(holdsOn(role, page, story) ? 'role-won' : 'role-lost', { names, role: role.title, motive });
  };
  const whole = taken.map((role) => line(role, role.motive));
  if (lines(...whole).length <= room) return whole;
  const share = Math.floor((room - lines(...taken.map((role) => line(role, ''))).length) / taken.length);
  return taken.map((role) => line(role, excerpt(role.motive, Math.max(share, SHORTEST_MOTIVE))));
}

function closestVote({ story, table }: Reading, t: Translate): string | undefined {
  const contested = table.moves.flatMap((move) => {
    const { runnerUp, votes } = move;
    const [taken, rival] = [choiceIn(move, move.choice, story), runnerUp && choiceIn(move, runnerUp.choice, story)];
    return taken && rival && runnerUp?.votes && votes > 0
      ? { choice: quote(taken), votes, rival: quote(rival), against: runnerUp.votes }
      : [];
  });
  // Of equally close ones, the last, which is likely to have mattered most.
  const [closest] = contested.reverse().sort((a, b) => Math.abs(a.votes - a.against) - Math.abs(b.votes - b.against));
  return closest && t('closest-vote', closest);
}

/** The decisions that the recap tells of come first, and then those in which fewest readings agreed. */
function precedentLines({ story, table }: Reading, t: Translate): string[] {
  const points = table.moves.flatMap((move) => {
    const choice = choiceIn(move, move.choice, story);
    return choice && move.others?.came
      ? { ...move.others, choice, isTold: Boolean(choice.sets?.some((flag) => story.recap.has(flag))) }
      : [];
  });
  const picked = points
    .toSorted((a, b) => Number(b.isTold) - Number(a.isTold) || a.agreed / a.came - b.agreed / b.came)
    .slice(0, TURNING_POINTS);
  return points
    .filter((point) => picked.includes(point))
    .map(({ choice, came, agreed }) => t('precedent', { choice: quote(choice), came, agreed }));
}

function resultLines(scene: Scene, reading: Reading, ending: Ending | undefined): string {
  const { t } = scene;
  const { story, progress, table } = reading;
  const { paid, wage } = table.news;
  const gift = paid.length > 0 && goodsText(ending?.reward ?? {}, scene);
  const isReadersAlone = paid.length === 1 && paid[0] === table.readerId && castOf(table).length === 1;
  return lines(
    table.readerId
      ? t('story-finished', endingsFound(logOf(table.readerId, scene.records), story))
      : t('story-finished.party'),
    wage > 0 && t('story-wage', { coins: wage }),
    gift && t(isReadersAlone ? 'story-gift' : 'story-gift.cast', { gift, count: paid.length }),
    progress.followed + progress.defied > 0 &&
      t('story-crowd', { followed: progress.followed, defied: progress.defied }),
  );
}

export function endBlocks(scene: Scene, reading: Reading, room: number): Screen['blocks'] {
  const { t } = scene;
  const { story, progress, table } = reading;
  const at = stepOf(table);
  const ending = story.endings.get(progress.ending ?? '');
  const prose = ending && lines(`## ${ending.title}`, reading.wording.sheets.at(-1));
  const road = roadBlocks(story, ending, scene);
  const result = resultLines(scene, reading, ending);
  const credit = fitting(room - lines(prose, result).length, [
    story.credit && `-# ${story.credit}`,
    story.authorId && t('story-sent-by', { author: authorsIn(scene, [story.authorId])(story.authorId) }),
  ]);

  // Each section takes what room the earlier ones have left.
  let left = room - lines(prose, result, credit).length;
  const showsFlags = story.showsFlags && left >= FLAGS_ROOM.least;
  const section = (title: string, entries: Optional<string>[]) => {
    const text = fitting(left - (showsFlags ? FLAGS_ROOM.kept : 0), [title, ...entries]);
    if (!text.includes('\n')) return undefined;
    left -= text.length;
    return text;
  };
  const cast = castOf(table);
  const castNames = cast.length > 1 && listPeople(cast, CAST_NAMED, scene);
  const [rolesTitle, castTitle] = [t('roles-revealed'), t('cast-title')];
  const roles = section(
    rolesTitle,
    roleLines(scene, reading, left - lines(rolesTitle, castTitle, castNames).length - 2),
  );
  const friends = section(castTitle, [castNames, closestVote(reading, t)]);
  const recap = section(t('recap-title'), recapLines(reading));
  const others = section(t('precedents-title'), precedentLines(reading, t));
  return [
    prose,
    ...road,
    DIVIDER,
    recap,
    roles,
    friends,
    others,
    result,
    ...(showsFlags ? pathAndFlags(reading, left, t) : []),
    credit,
    [
      beside(button(t('story-again'), reread({ story: story.id, at }), '🔁', 'primary')),
      !showsFlags && beside(button(t('path-open'), pathView({ story: story.id, at }), '🧭')),
      reportButton(reading),
    ],
  ];
}
