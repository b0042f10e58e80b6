import { lookUp } from '../../../engine/core/goods.ts';
import { outdated, refuse } from '../../../engine/core/refusal.ts';
import { postedFor } from '../../../engine/mystery/cases.ts';
import { judged } from '../../../engine/mystery/closing.ts';
import { answerTo } from '../../../engine/mystery/clues.ts';
import { NOBODY } from '../../../engine/player.ts';
import { journalView, MYSTERY } from '../../kit/links.ts';
import type { Button, Screen } from '../../kit/screen.ts';
import { beside, button, DIVIDER, details, lines, phrase, roomLeft } from '../../kit/screen.ts';
import { fitting, titled } from '../../kit/text.ts';
import { storyPicture } from '../story/picture.ts';
import type { CaseFile } from './case-file.ts';
import { nth } from './case-file.ts';
import { accusationIn } from './playing.ts';

export const ANOTHER_CASE: Button = { ...MYSTERY, label: phrase('mystery-again'), style: 'primary' };
const CASEBOOK = beside(button(phrase('mystery-casebook'), journalView({ tab: 'cases', page: 0 }), '📗'));

/** What the table said, and what an innocent has to say to that. */
function verdictText(file: CaseFile): string {
  const { state, suspects, scene } = file;
  if (state.step !== 'closed') return scene.t('mystery-verdict.dropped');
  const { parts, isSolved } = judged(state);
  const named = accusationIn(file).map(({ name }, vote) => {
    const lot = state.verdict[vote]?.isByLot ? ` ${scene.t('mystery-verdict.by-lot')}` : '';
    return `${parts[vote] ? '✅' : '❌'} ${name}${lot}`;
  });
  const accused = nth(suspects, state.verdict[0]?.pick);
  return lines(
    scene.t(isSolved ? 'mystery-verdict' : 'mystery-verdict.wrong', { clues: state.finds.length }),
    details(...named),
    !parts[0] && `${accused.emoji} ${nth(accused.says.protests)}`,
  );
}

function accompliceText({ state, detective, fact, scene: { t } }: CaseFile, seat: number): string {
  const forged = state.finds.find(({ isForged }) => isForged);
  const named = state.verdict[3];
  const { isCaught, hasGotAway } = judged(state);
  return lines(
    t('mystery-accomplice', {
      name: detective(seat),
      named: named ? detective(named.pick) : '',
      fate: !named ? 'unasked' : isCaught ? 'caught' : hasGotAway ? 'won' : 'unseen',
    }),
    forged?.pinned ? t('mystery-accomplice.forged', { fact: fact(forged.pinned) }) : t('mystery-accomplice.honest'),
  );
}

/** Everybody's true finds, with a mark on those that never reached the board. */
function whoFoundWhat({ state, detective, fact, scene: { t } }: CaseFile): string[] {
  const bySeat = [...Map.groupBy(state.finds, ({ seat }) => seat)].sort(([a], [b]) => a - b);
  return bySeat.map(([seat, finds]) =>
    lines(
      `-# ${detective(seat)}`,
      ...finds.map(
        (find) =>
          `-# ${details(fact(find.clue), (find.isForged || !postedFor(state, find)) && t('mystery-found.kept'))}`,
      ),
    ),
  );
}

export function reveal(file: CaseFile): Screen {
  const { state, crime, suspects, things, filled, fact, scene } = file;
  const { t } = scene;
  const { truth, accomplice, lines: chosen } = state.secret ?? refuse(outdated());
  const answer = answerTo(truth);
  const [culprit, thing] = [nth(suspects, truth.culprit), nth(things, answer[2])];
  const { parts, isSolved } = judged(state);
  const story = [
    filled(crime.tells.deed, ['who', 'at', 'thing'], answer),
    nth(thing.says.used, chosen.used),
    lookUp(crime.motives, culprit.id),
    // Somebody who has got away with it confesses nothing.
    parts[0] && nth(culprit.says.confesses, chosen.confesses),
  ];
  const alibis = suspects.flatMap((_suspect, who) =>
    who === truth.culprit ? [] : `-# ${fact({ kind: 'at', about: [who, nth(truth.places, who)] })}`,
  );
  const blocks = [
    lines(`## ${titled(crime)}`, verdictText(file)),
    DIVIDER,
    lines(t('mystery-truth'), story.filter(Boolean).join('\n\n')),
    `*${isSolved ? crime.tells.solved : crime.tells.unsolved}*`,
    lines(...alibis),
    DIVIDER,
    accomplice !== null && accompliceText(file, accomplice),
    state.wage > 0 && t('mystery-wage', { coins: state.wage }),
  ];
  const found = state.finds.length > 0 ? [t('mystery-found'), ...whoFoundWhat(file)] : [];
  return {
    picture: storyPicture(culprit.id, scene),
    blocks: [
      ...blocks,
      fitting(roomLeft(blocks), found),
      [ANOTHER_CASE, CASEBOOK].map((each) => ({ ...each, ownerId: NOBODY })),
    ],
  };
}
