import { findsOf, isOver } from '../../../engine/mystery/cases.ts';
import { answerTo } from '../../../engine/mystery/clues.ts';
import { pinClue } from '../../../engine/mystery/game.ts';
import { LEAST_FOR_ACCOMPLICE } from '../../../engine/mystery/puzzle.ts';
import { NOBODY } from '../../../engine/player.ts';
import type { Screen } from '../../kit/screen.ts';
import { button, DIVIDER, lines } from '../../kit/screen.ts';
import { storyPicture } from '../story/picture.ts';
import type { CaseFile } from './case-file.ts';
import { findText, leadButtons } from './playing.ts';

const letterFor = (index: number) => String.fromCharCode(65 + index);

function role({ state, filled, scene: { t } }: CaseFile) {
  if (state.detectives.length < LEAST_FOR_ACCOMPLICE || isOver(state)) return undefined;
  if (!state.secret) return t('mystery-role');
  const answer = answerTo(state.secret.truth);
  const word = (slot: string) => filled(`{${slot}}`, ['who', 'at', 'thing'], answer);
  return t('mystery-role.accomplice', { who: word('who'), at: word('at'), thing: word('thing') });
}

/** One player's clues, with the means to pin them. Its picture is only of whom or where they last asked. */
export function notebook(file: CaseFile): Screen {
  const { state, fact, sourceOf, scene } = file;
  const { t, player } = scene;
  const finds = findsOf(state, player.id);
  const latest = finds.at(-1);
  const kept = isOver(state) ? [] : finds.filter(({ pinned }) => !pinned);
  const pin = (label: string, round: number, forgery: number | null) => ({
    ...button(
      label,
      pinClue({ id: state.id, round, forgery }),
      forgery === null ? '📌' : '🎭',
      forgery === null ? 'success' : 'danger',
    ),
    ownerId: NOBODY,
  });
  const buried = !finds.some(({ isForged }) => isForged) && kept.at(-1);
  const forgeries = state.secret?.forgeries ?? [];
  const canSearch = state.step === 'search' && latest?.round !== state.round;
  const source = latest && sourceOf(latest.clue);
  const place = source && scene.content.places.find(source.id);

  return {
    picture: place
      ? { alt: place.name, of: { kind: 'place', place: place.id, name: place.name } }
      : storyPicture(source?.id, scene),
    blocks: [
      latest && findText(latest, file),
      lines(
        t('mystery-notebook'),
        role(file),
        ...finds.map(({ clue, pinned, isForged, round }) =>
          t('mystery-note', {
            number: round + 1,
            fact: fact(clue),
            forgery: pinned ? fact(pinned) : '',
            standing: isForged ? 'forged' : pinned ? 'pinned' : 'kept',
          }),
        ),
      ),
      kept.map(({ round }) => pin(t('mystery-pin', { number: round + 1 }), round, null)),
      buried &&
        forgeries.length > 0 &&
        lines(
          t('mystery-forge', { number: buried.round + 1 }),
          ...forgeries.map((clue, index) => `**${letterFor(index)}.** ${fact(clue)}`),
        ),
      buried &&
        forgeries.map((_clue, index) =>
          pin(t('mystery-forge.button', { letter: letterFor(index) }), buried.round, index),
        ),
      DIVIDER,
      t('mystery-next', { next: canSearch ? 'search' : state.step === 'search' ? 'wait' : 'table' }),
      ...(canSearch ? leadButtons(file) : []),
    ],
  };
}
