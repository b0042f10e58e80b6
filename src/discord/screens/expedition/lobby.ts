import { stageHere } from '../../../engine/cauldron/cauldrons.ts';
import { statsByStrength } from '../../../engine/character/sheet.ts';
import { MAX_PARTY } from '../../../engine/expedition/expeditions.ts';
import { chooseSite } from '../../../engine/expedition/joining.ts';
import { lanternsAt } from '../../../engine/expedition/odds.ts';
import { partyOf } from '../../../engine/expedition/party.ts';
import { button, details, lines, type Screen } from '../../kit/screen.ts';
import { titled } from '../../kit/text.ts';
import { statName } from '../character/sheet.ts';
import { lobbyBlocks } from '../gathering/seen.ts';
import { storyPicture } from '../story/picture.ts';
import type { Journey } from './journey.ts';

export function lobby(journey: Journey): Screen {
  const { scene, expedition, site, at } = journey;
  const { content, serverId, t } = scene;
  const { saves } = partyOf(expedition, scene);
  const about = (id: string) => {
    const character = saves.get(id)?.character;
    const [best] = character ? statsByStrength(character) : [];
    return details(best && t('expedition-best-at', { stat: statName(best, t) }), character && `❤️ ${character.health}`);
  };
  const stage = stageHere(scene);
  const others = content.sites.all.filter((each) => each !== site);
  return {
    picture: storyPicture(site?.id, scene),
    blocks: [
      site &&
        lines(
          `## ${titled(site)}`,
          site.blurb,
          t('expedition-site-facts', { rooms: site.depth, lanterns: lanternsAt(site, stage) }),
        ),
      lines(t('expedition-how'), stage > 0 && t('expedition-blessed', { stage }), !serverId && t('expedition-in-dm')),
      ...lobbyBlocks(journey, MAX_PARTY, { start: t('expedition-set-off'), about }),
      {
        menu: t('expedition-other-site'),
        options: others.map(({ id, name, emoji }) => button(name, chooseSite({ ...at, site: id }), emoji)),
      },
    ],
  };
}
