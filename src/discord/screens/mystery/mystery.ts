import type { Case } from '../../../engine/mystery/cases.ts';
import { callMystery, mysteryGame, mysteryMoves, pinClue } from '../../../engine/mystery/game.ts';
import { LEAST_FOR_ACCOMPLICE } from '../../../engine/mystery/puzzle.ts';
import { after } from '../../kit/handlers.ts';
import type { Screen } from '../../kit/screen.ts';
import { lines, phrase } from '../../kit/screen.ts';
import { gatheringScreens } from '../gathering/screens.ts';
import type { Seen } from '../gathering/seen.ts';
import { lobbyBlocks } from '../gathering/seen.ts';
import { storyPicture } from '../story/picture.ts';
import type { CaseFile } from './case-file.ts';
import { caseFileOf } from './case-file.ts';
import { notebook } from './notebook.ts';
import { playing } from './playing.ts';
import { ANOTHER_CASE, reveal } from './reveal.ts';

const COLOUR = 0xb08d57;

function lobby(seen: Seen<Case>): Screen {
  const { scene, state } = seen;
  const short = LEAST_FOR_ACCOMPLICE - state.gathering.seats.length;
  return {
    colour: COLOUR,
    picture: storyPicture('crake', scene),
    blocks: [
      lines(scene.t('mystery-lobby'), scene.t(short > 0 ? 'mystery-lobby.few' : 'mystery-lobby.enough')),
      ...lobbyBlocks(seen, mysteryGame.seats.most),
    ],
  };
}

const withFile = (draw: (file: CaseFile) => Screen) => (seen: Seen<Case>) => ({
  ...draw(caseFileOf(seen)),
  colour: COLOUR,
});

const { handlers, draw } = gatheringScreens(mysteryGame, mysteryMoves, {
  lobby,
  playing: withFile(playing),
  over: withFile(reveal),
  own: withFile(notebook),
  ownLabel: phrase('mystery-notebook.open'),
  isOwnOnlyInCompany: true,
  again: ANOTHER_CASE,
});

const OPEN = { forGuests: 'open' } as const;

export const mysteryScreens = [...handlers, after(callMystery, draw, OPEN), after(pinClue, draw, OPEN)];
