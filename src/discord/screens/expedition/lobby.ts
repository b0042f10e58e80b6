import { stageHere } from '../../../engine/cauldron/cauldrons.ts';
import { statsByStrength } from '../../../engine/character/sheet.ts';
import { pickers } from '../../../engine/core/gathering.ts';
import { HOME_PICK, MAX_PARTY } from '../../../engine/expedition/expeditions.ts';
import { chooseSite, join } from '../../../engine/expedition/joining.ts';
import { lanternsAt } from '../../../engine/expedition/odds.ts';
import { partyOf } from '../../../engine/expedition/party.ts';
import { closingTimeOf, decide } from '../../../engine/expedition/rounds.ts';
import { button, details, lines, type Screen } from '../../kit/screen.ts';
import { countdown, titled } from '../../kit/text.ts';
import { statName } from '../character/sheet.ts';
import { storyPicture } from '../story/picture.ts';
import type { Journey } from './journey.ts';

export function lobby({ scene, expedition, site, nameOf, at }: Journey): Screen {
  const { content, serverId, t } = scene;
  const { members, gathering } = expedition;
  const { saves } = partyOf(expedition, scene, scene.player);
  const entry = (id: string) => {
    const character = saves.get(id)?.character;
    const [best] = character ? statsByStrength(character) : [];
    return details(
      nameOf(id),
      best && t('expedition-best-at', { stat: statName(best, t) }),
      character && `❤️ ${character.health}`,
    );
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
      lines(t('expedition-party', { count: members.length, most: MAX_PARTY }), ...members.map(({ id }) => entry(id))),
      lines(
        t('expedition-how'),
        stage > 0 && t('expedition-blessed', { stage }),
        pickers(gathering).length > 0 && t('expedition-leaving', { when: countdown(closingTimeOf(expedition, scene)) }),
        !serverId && t('expedition-in-dm'),
      ),
      [
        members.length < MAX_PARTY && button(t('expedition-join'), join({ ...at, name: null }), '🙋', 'success'),
        button(t('expedition-set-off'), decide({ ...at, step: 0, pick: 0 }), '🏮', 'primary'),
        button(t('expedition-leave'), decide({ ...at, step: 0, pick: HOME_PICK })),
      ],
      {
        menu: t('expedition-other-site'),
        options: others.map(({ id, name, emoji }) => button(name, chooseSite({ ...at, site: id }), emoji)),
      },
    ],
  };
}
