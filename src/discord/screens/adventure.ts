import type { EventOf } from '../../engine/act.ts';
import { characterOf } from '../../engine/character/care.ts';
import { oddsOf } from '../../engine/character/dice.ts';
import { bonusFor, nextEncounterAt } from '../../engine/character/encounters.ts';
import { type Character, STATS } from '../../engine/character/sheet.ts';
import type { Player } from '../../engine/player.ts';
import { whereIs } from '../../engine/travel.ts';
import { type Encounter, HOME } from '../../engine/world.ts';
import { button, DIVIDER, lines, type Scene, type Screen } from '../screen.ts';
import { countdown, number, percent, plain, titled } from '../text.ts';
import {
  CHARACTER,
  CHARACTER_COLOUR,
  healthLines,
  restButton,
  rollText,
  STAT_NAMES,
  status,
  USE_ITEM,
  usables,
  useOf,
  xpLine,
} from './character.ts';
import { ADVENTURE, goodsText, PLACES } from './parts.ts';
import { spendButton } from './spending.ts';

const LOSS_COLOUR = 0xd83c3e;

/** Below these odds the blue button leads to easier trouble instead. */
const FAIR_ODDS = 0.35;

const oddsFor = (player: Player, encounter: Encounter) => oddsOf(bonusFor(player, encounter), encounter.difficulty);
const isFair = (player: Player, encounter: Encounter) => oddsFor(player, encounter) >= FAIR_ODDS;

const tryButton = (player: Player, encounter: Encounter, label: string) =>
  button(
    label,
    { type: 'adventure', encounter: encounter.id },
    encounter.emoji,
    isFair(player, encounter) ? 'primary' : undefined,
  );

const easierButton = (scene: Scene) =>
  !encountersAt(scene).some((each) => isFair(scene.player, each)) &&
  button('Easier trouble in Geffen', { type: 'travel', place: HOME }, '🏰', 'primary');

export const oddsText = (player: Player, encounter: Encounter) => percent(oddsFor(player, encounter));

export const encountersAt = ({ player, content }: Scene) =>
  content.encounters.all.filter(({ place }) => place === whereIs(player, content).id);

function readyLine(character: Character, { tuning, now }: Scene) {
  const readyAt = nextEncounterAt(character, { tuning, now });
  return readyAt > now && `-# Ready for more: ${countdown(readyAt)}`;
}

export function encounters(scene: Scene): Screen {
  const { player, content, now } = scene;
  if (!player.character) return status(scene);
  const character = characterOf(player, now);
  const here = encountersAt(scene);
  const entry = (encounter: Encounter) =>
    lines(
      `**${titled(encounter)}** · ${oddsText(player, encounter)} to win`,
      encounter.blurb,
      `-# ${encounter.stats.map((stat) => STAT_NAMES[stat]).join(' + ')} · ${encounter.xp} experience · risks ${encounter.damage.join(' to ')} health`,
    );
  return {
    colour: CHARACTER_COLOUR,
    blocks: [
      `## ⚔️ Trouble at ${whereIs(player, content).name}`,
      ...here.map(entry),
      DIVIDER,
      lines(healthLines(character), readyLine(character, scene)),
      character.health > 0 && [easierButton(scene), ...here.map((each) => tryButton(player, each, each.name))],
      [USE_ITEM, restButton(scene), CHARACTER, PLACES],
    ],
  };
}

export function encounterResult(scene: Scene, event: EventOf<'adventure'>): Screen {
  const { encounter, roll, tale, xp, spoils, damage, raised, buffs } = event;
  const character = characterOf(scene.player, scene.now);
  const spent = STATS.flatMap((stat) => (buffs[stat] ? `+${buffs[stat]} ${STAT_NAMES[stat]}` : []));
  const found = goodsText(spoils, scene.content);
  const again = `Go again (${oddsText(scene.player, encounter)})`;
  const tonics = character.health < 50 ? usables(scene).filter((item) => item.kind === 'good' && item.heals) : [];
  return {
    colour: roll.won ? CHARACTER_COLOUR : LOSS_COLOUR,
    blocks: [
      lines(`### ${titled(encounter)}: ${roll.won ? 'success!' : 'failure'}`, tale),
      lines(
        rollText(roll),
        spent.length > 0 && `-# Boost spent: ${spent.join(', ')}`,
        roll.won ? `**+${xp}** experience${found && `, ${found}`}` : `**−${damage}** health`,
        raised.length > 0 &&
          `🎉 **${plain(character.name)} is now level ${number(character.level)}!** ${raised.map((stat) => `${STAT_NAMES[stat]} +1`).join(', ')}`,
      ),
      DIVIDER,
      lines(healthLines(character), xpLine(character), character.health > 0 && readyLine(character, scene)),
      [
        character.health > 0 && tryButton(scene.player, encounter, again),
        character.health > 0 && easierButton(scene),
        ...tonics.map((tonic) => spendButton(scene, useOf(tonic))),
        character.health < 50 && restButton(scene),
      ],
      [ADVENTURE, CHARACTER, PLACES],
    ],
  };
}
