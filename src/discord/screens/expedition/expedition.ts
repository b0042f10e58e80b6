import { z } from 'zod';
import { rest } from '../../../engine/character/healing.ts';
import { REST } from '../../../engine/character/sheet.ts';
import { actionType } from '../../../engine/core/action.ts';
import type { Expedition } from '../../../engine/expedition/expeditions.ts';
import { awayAlready, expeditionGame, expeditionMoves, needsHero, tooHurt } from '../../../engine/expedition/game.ts';
import {
  chooseSite,
  decide,
  healAndGo,
  join,
  priceOfTonic,
  useSupply,
  venture,
} from '../../../engine/expedition/joining.ts';
import { tokenOf } from '../../../engine/gathering/moves.ts';
import { FROM_ELSEWHERE } from '../../../engine/gathering/pressing.ts';
import { HOME } from '../../../engine/world.ts';
import { after, asking, explaining } from '../../kit/handlers.ts';
import { EXPEDITION, goTo } from '../../kit/links.ts';
import { refusalScreen } from '../../kit/refusals.ts';
import type { Screen } from '../../kit/screen.ts';
import { button, phrase } from '../../kit/screen.ts';
import { nameFormOf } from '../character/sheet.ts';
import { gatheringScreens } from '../gathering/screens.ts';
import type { Seen } from '../gathering/seen.ts';
import { closingScreen } from './homecoming.ts';
import type { Journey } from './journey.ts';
import { journeyOf } from './journey.ts';
import { lobby } from './lobby.ts';
import { ownPick, room } from './room.ts';

const heroForm = actionType('heroForm', { id: z.string().nullable(), panel: z.int() });

const inSiteColour = (draw: (journey: Journey) => Screen) => (seen: Seen<Expedition>) => {
  const journey = journeyOf(seen);
  return { ...draw(journey), ...(journey.site && { colour: journey.site.colour }) };
};

const { handlers, draw } = gatheringScreens(expeditionGame, expeditionMoves, {
  lobby: inSiteColour(lobby),
  playing: inSiteColour(room),
  over: inSiteColour(closingScreen),
  own: (seen) => ({ blocks: [ownPick(journeyOf(seen))] }),
  hasExit: true,
  again: { ...EXPEDITION, label: phrase('expedition-again'), style: 'primary' },
});

const OPEN = { forGuests: 'open' } as const;

export const expeditionScreens = [
  ...handlers,
  after(venture, draw, OPEN),
  after(join, draw, OPEN),
  after(chooseSite, draw, OPEN),
  after(useSupply, draw, OPEN),
  after(healAndGo, draw),
  after(decide, draw, OPEN),
  asking(heroForm, ({ id, panel }, _content, t) =>
    nameFormOf(t, (name) => (id === null ? venture({ name, id }) : join({ id, panel, name }))),
  ),
  explaining(needsHero, ({ t }, { id, panel }) => ({
    ...refusalScreen(
      t('refusal-needs-hero'),
      button(t('character-create'), heroForm({ id, panel: FROM_ELSEWHERE }), '🎲', 'primary'),
    ),
    form: heroForm({ id, panel }),
  })),
  explaining(tooHurt, ({ player, content, t }, { id }) => {
    const coins = priceOfTonic(player, content);
    const label = t(coins > 0 ? 'refusal-too-hurt.buy' : 'refusal-too-hurt.drink', { coins });
    return refusalScreen(
      t('refusal-too-hurt', { health: REST.health, minutes: REST.everyMs / 60_000 }),
      coins <= player.coins && button(label, healAndGo({ id, coins }), '🧪', 'primary'),
      player.location === HOME ? button(t('refusal-too-hurt.rest'), rest(), '🛏️') : goTo(content.places.get(HOME)),
    );
  }),
  explaining(awayAlready, ({ t }, { id }) => {
    const leave = expeditionMoves.move({ id, at: tokenOf({ panel: FROM_ELSEWHERE, round: 0 }), move: 'leave' });
    return refusalScreen(t('refusal-away-already'), button(t('expedition-go-home'), leave, '🏠'));
  }),
];
