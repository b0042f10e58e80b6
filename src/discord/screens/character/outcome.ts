import { adventure, nextEncounterAt, prospectOf } from '../../../engine/character/encounters.ts';
import { characterOf, HURT } from '../../../engine/character/healing.ts';
import { type Character, STATS } from '../../../engine/character/sheet.ts';
import { plain } from '../../../engine/core/markdown.ts';
import type { EventOf } from '../../../engine/core/rule.ts';
import type { WayIn } from '../../../engine/world.ts';
import { goodsText } from '../../kit/goods.ts';
import { ADVENTURE, CHARACTER, PLACES } from '../../kit/links.ts';
import { characterName } from '../../kit/people.ts';
import { type Button, button, lines, type Optional, type Scene, type Screen } from '../../kit/screen.ts';
import { spendButton } from '../../kit/spending.ts';
import { countdown, percent, titled } from '../../kit/text.ts';
import { guided } from '../guide.ts';
import { usables, useOf } from './healing.ts';
import { CHARACTER_COLOUR, healthLines, restButton, rollText, statName, xpLine } from './sheet.ts';

const LOSS_COLOUR = 0xd83c3e;

export function readyLine(character: Character, scene: Scene) {
  const readyAt = nextEncounterAt(character, scene);
  return readyAt > scene.now && scene.t('encounter-ready', { when: countdown(readyAt) });
}

export function outcomeScreen(
  scene: Scene,
  { encounter, approach, roll, tale, xp, spoils, damage, raised, errand, buffs }: EventOf<typeof adventure>,
): Screen {
  const { player, content, now, t } = scene;
  const character = characterOf(player, now);
  const isAwake = character.health > 0;
  const spent = STATS.flatMap((stat) => (buffs[stat] ? `+${buffs[stat]} ${statName(stat, t)}` : []));
  const found = goodsText(spoils, scene);
  const { odds } = prospectOf(encounter.approaches[approach] as WayIn, player);
  const again = button(
    t('encounter-again-odds', { percent: percent(odds) }),
    adventure({ encounter: encounter.id, approach }),
    encounter.emoji,
    'success',
  );
  const opened =
    raised.length > 0 &&
    content.encounters.all.find(({ level }) => level > character.level - raised.length && level <= character.level);
  const tonics = usables(scene).filter((item) => item.kind === 'good' && item.heals);
  const healing: Optional<Button>[] =
    character.health < HURT ? [...tonics.map((tonic) => spendButton(scene, useOf(tonic))), restButton(scene)] : [];
  const gains = raised.map((stat) => `${statName(stat, t)} +1`).join(', ');
  return {
    colour: roll.won ? CHARACTER_COLOUR : LOSS_COLOUR,
    blocks: [
      lines(t(roll.won ? 'encounter-won' : 'encounter-lost', { encounter: titled(encounter) }), tale),
      lines(
        rollText(roll, t),
        spent.length > 0 && t('encounter-boost-spent', { boosts: spent.join(', ') }),
        roll.won ? [t('encounter-xp', { xp }), found].filter(Boolean).join(', ') : t('encounter-damage', { damage }),
        raised.length > 0 &&
          t('encounter-level-up', { name: plain(characterName(scene.player, scene)), level: character.level, gains }),
        errand && t('errand-run', { left: errand.needed - errand.found }),
        opened && t('encounter-opened', { encounter: opened.name, place: content.places.get(opened.place).name }),
      ),
      lines(healthLines(character, t), xpLine(character, t), isAwake && readyLine(character, scene)),
      [isAwake && again, ...healing],
      ...guided(scene, [ADVENTURE, CHARACTER, PLACES]),
    ],
  };
}
