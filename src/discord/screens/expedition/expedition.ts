import { z } from 'zod';
import { rest } from '../../../engine/character/healing.ts';
import { REST } from '../../../engine/character/sheet.ts';
import { actionType } from '../../../engine/core/action.ts';
import { HOME_PICK, hasSetOff, isOver } from '../../../engine/expedition/expeditions.ts';
import {
  awayAlready,
  chooseSite,
  healAndGo,
  join,
  needsHero,
  partyFull,
  partyGone,
  priceOfTonic,
  tooHurt,
  venture,
} from '../../../engine/expedition/joining.ts';
import {
  closeRound,
  closingTimeOf,
  decide,
  type ExpeditionEvent,
  expeditionOver,
  notInParty,
  useSupply,
} from '../../../engine/expedition/rounds.ts';
import { HOME } from '../../../engine/world.ts';
import { atGathering, linkTo, panelOf, withPointer } from '../../kit/gatherings.ts';
import { after, asking, explaining, showing } from '../../kit/handlers.ts';
import { inCommon } from '../../kit/languages.ts';
import { EXPEDITION, goTo, PLACES } from '../../kit/links.ts';
import { refusalScreen, withWays } from '../../kit/refusals.ts';
import { beside, button, lines, NOBODY, type Scene, type Screen } from '../../kit/screen.ts';
import { nameQuestion } from '../character/sheet.ts';
import { type Journey, journeyOf } from './journey.ts';
import { lobby } from './lobby.ts';
import { ownPick, ownPickView, room } from './room.ts';
import { tale } from './tale.ts';

const heroForm = actionType('heroForm', { id: z.string().nullable(), panel: z.int().nonnegative() });

/** No live message has this number, so a press that carries it leaves a pointer where it was made. */
const FROM_ELSEWHERE = 0;

const waysOut = ({ scene, expedition }: Journey) => [
  !isOver(expedition) && beside(button(scene.t('story-bring-down'), venture({ name: null, id: expedition.id }), '⬇️')),
  beside(PLACES),
];

function liveScreen(journey: Journey): Screen {
  const { scene, expedition, site } = journey;
  const screen = isOver(expedition) ? tale(journey) : hasSetOff(expedition) ? room(journey) : lobby(journey);
  const deadline = isOver(expedition)
    ? undefined
    : { at: closingTimeOf(expedition, scene), action: closeRound({ id: expedition.id }) };
  return {
    ...screen,
    ...(site && { colour: site.colour }),
    audience: 'crowd',
    ownerId: NOBODY,
    gathering: { ...panelOf(expedition), deadline },
    blocks: [...screen.blocks, waysOut(journey)],
  };
}

/** What is left on a message that is not the live one. */
function pointer(journey: Journey, panel: number, link: ReturnType<typeof linkTo>): Screen {
  const { t } = journey.scene;
  const text = lines(
    t(panel === FROM_ELSEWHERE ? 'expedition-noted' : 'expedition-moved'),
    link && t('story-moved.link', { link }),
  );
  return {
    audience: 'unchanged',
    ownerId: NOBODY,
    ...(panel !== FROM_ELSEWHERE && { gathering: panelOf(journey.expedition, panel) }),
    blocks: [text, waysOut(journey)],
  };
}

function expeditionScreen(scene: Scene, { expedition, oldPanel }: ExpeditionEvent): Screen {
  const [there, link] = [atGathering(expedition.gathering, scene), linkTo(expedition.gathering, scene)];
  const shared = (draw: (journey: Journey) => Screen) =>
    inCommon(there, (common) => draw(journeyOf(expedition, common)));
  return withPointer(shared(liveScreen), oldPanel, (panel) =>
    panel === FROM_ELSEWHERE
      ? pointer(journeyOf(expedition, there), panel, link)
      : shared((journey) => pointer(journey, panel, link)),
  );
}

const OPEN = { forGuests: 'open' } as const;

export const expeditionScreens = [
  after(venture, expeditionScreen, OPEN),
  after(join, expeditionScreen, OPEN),
  after(chooseSite, expeditionScreen, OPEN),
  after(decide, expeditionScreen, OPEN),
  after(useSupply, expeditionScreen, OPEN),
  after(healAndGo, expeditionScreen),
  showing(ownPickView, ownPick, OPEN),
  after(closeRound, expeditionScreen),
  asking(heroForm, ({ id, panel }, _content, t) =>
    nameQuestion(t, (name) => (id === null ? venture({ name, id }) : join({ id, panel, name }))),
  ),
  explaining(needsHero, ({ t }, { id, panel }) => ({
    ...refusalScreen(
      t('refusal-needs-hero'),
      button(t('character-create'), heroForm({ id, panel: FROM_ELSEWHERE }), '🎲', 'primary'),
    ),
    form: heroForm({ id, panel }),
  })),
  explaining(tooHurt, (scene, { id }) => {
    const { player, content, t } = scene;
    const coins = priceOfTonic(player, content);
    const label = t(coins > 0 ? 'refusal-too-hurt.buy' : 'refusal-too-hurt.drink', { coins });
    return refusalScreen(
      t('refusal-too-hurt', { health: REST.health, minutes: REST.everyMs / 60_000 }),
      coins <= player.coins && button(label, healAndGo({ id, coins }), '🧪', 'primary'),
      player.location === HOME ? button(t('refusal-too-hurt.rest'), rest(), '🛏️') : goTo(content.places.get(HOME)),
    );
  }),
  explaining(awayAlready, ({ t }, { id, step }) =>
    refusalScreen(
      t('refusal-away-already'),
      button(t('expedition-go-home'), decide({ id, panel: FROM_ELSEWHERE, step, pick: HOME_PICK }), '🏠'),
    ),
  ),
  ...[expeditionOver, notInParty, partyGone].map((refusal) => withWays(refusal, EXPEDITION)),
  withWays(partyFull, EXPEDITION),
];
