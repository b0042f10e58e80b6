import type { Translate } from '../../../content/words.ts';
import { MAX_LENGTH } from '../../../engine/tale/content.ts';
import { callTale, taleGame, taleMoves } from '../../../engine/tale/game.ts';
import { offerTale, writeOn } from '../../../engine/tale/shelving.ts';
import type { Tale } from '../../../engine/tale/tales.ts';
import { after } from '../../kit/handlers.ts';
import { PLACES } from '../../kit/links.ts';
import type { Screen } from '../../kit/screen.ts';
import { beside, DIVIDER, phrase } from '../../kit/screen.ts';
import { gatheringScreens } from '../gathering/screens.ts';
import type { Seen } from '../gathering/seen.ts';
import { lobbyBlocks } from '../gathering/seen.ts';
import { reportButtons, reportScreen } from './report.ts';
import { ownLine, round } from './rounds.ts';
import { storySoFar } from './telling.ts';
import { ANOTHER_TALE, told } from './told.ts';

const COLOUR = 0xe08a3c;
const ROAD_ROOM = 1500;

/** An opening is kept back until the start, but a road is what these people have come for. */
const lobby = (seen: Seen<Tale>): Screen => ({
  blocks: [
    seen.scene.t('tale-lobby'),
    ...(typeof seen.state.start === 'string' ? [] : [DIVIDER, storySoFar(seen, ROAD_ROOM), DIVIDER]),
    ...lobbyBlocks(seen, taleGame.seats.most),
  ],
});

const inColour = (draw: (seen: Seen<Tale>) => Screen) => (seen: Seen<Tale>) => ({ ...draw(seen), colour: COLOUR });

const formFor = (form: keyof typeof MAX_LENGTH) => (t: Translate) => ({
  title: t('tale-write', { form }),
  fields: [
    {
      label: t('tale-form', { form }),
      hint: t('tale-form.hint', { form }),
      maxLength: MAX_LENGTH[form],
      isLong: form === 'line',
    },
  ],
});

const { handlers, draw } = gatheringScreens(taleGame, taleMoves, {
  lobby: inColour(lobby),
  playing: inColour(round),
  over: inColour(told),
  own: inColour(ownLine),
  ownLabel: phrase('tale-own.open'),
  forms: { line: formFor('line'), title: formFor('title') },
  again: ANOTHER_TALE,
  waysOut: (tale) => [...reportButtons(tale), beside(PLACES)],
});

const OPEN = { forGuests: 'open' } as const;

export const taleScreens = [
  ...handlers,
  reportScreen,
  after(callTale, draw, OPEN),
  after(writeOn, draw, OPEN),
  after(offerTale, draw, OPEN),
];
