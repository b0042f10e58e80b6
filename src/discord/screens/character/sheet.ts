import type { Translate } from '../../../content/words.ts';
import { isNatural, type Roll } from '../../../engine/character/dice.ts';
import { characterOf, noCharacter, rest } from '../../../engine/character/healing.ts';
import {
  badName,
  blockedName,
  MAX_NAME_LENGTH,
  MAX_NAME_LETTERS,
  nameCharacter,
} from '../../../engine/character/naming.ts';
import { MAX_HEALTH, XP_PER_LEVEL } from '../../../engine/character/scales.ts';
import { type Character, REST, STATS, type Stat } from '../../../engine/character/sheet.ts';
import { actionType } from '../../../engine/core/action.ts';
import { plain } from '../../../engine/core/markdown.ts';
import { travel, whereIs } from '../../../engine/travel.ts';
import { HOME } from '../../../engine/world.ts';
import { purse } from '../../kit/goods.ts';
import { after, asking, explaining, type Form, showing } from '../../kit/handlers.ts';
import { ADVENTURE, PLACES, statusView, USE_ITEM } from '../../kit/links.ts';
import { characterName } from '../../kit/people.ts';
import { refusalScreen, withTyped, withWays } from '../../kit/refusals.ts';
import {
  button,
  details,
  type Illustration,
  lines,
  phrase,
  type Scene,
  type Screen,
  withNotice,
} from '../../kit/screen.ts';
import { bar, countdown } from '../../kit/text.ts';

export const CHARACTER_COLOUR = 0x2eb88a;
export const STAT_EMOJI: Record<Stat, string> = { might: '💪', wits: '🧠', charm: '💬' };

const nameForm = actionType('askName', {});
const CREATE = button(phrase('character-create'), nameForm(), '🎲', 'primary');

export const statName = (stat: Stat, t: Translate) => `${STAT_EMOJI[stat]} ${t('stat', { stat })}`;

export function rollText(roll: Roll, t: Translate): string {
  const { die, bonus, difficulty, won } = roll;
  const natural = isNatural(roll) ? (won ? 'wins' : 'loses') : 'no';
  return t('roll', { die, bonus, total: die + bonus, difficulty, natural });
}

export function healthLines({ health, restingSince }: Character, t: Translate): string {
  const spellsToGo = Math.ceil((MAX_HEALTH - health) / REST.health);
  return lines(
    t('character-health', { bar: bar(health, MAX_HEALTH), health, most: MAX_HEALTH }),
    restingSince !== null &&
      t('character-resting', {
        next: countdown(restingSince + REST.everyMs),
        full: countdown(restingSince + spellsToGo * REST.everyMs),
      }),
    health === 0 && restingSince === null && t('character-fainted'),
  );
}

export const xpLine = ({ xp }: Character, t: Translate) =>
  t('character-xp', { bar: bar(xp, XP_PER_LEVEL), xp, most: XP_PER_LEVEL });

/** Away from the beds, it is the trip there. */
export function restButton({ player, content, now, t }: Scene) {
  const character = player.character && characterOf(player, now);
  if (!character || character.health === MAX_HEALTH || character.restingSince !== null) return false;
  return whereIs(player, content).id === HOME
    ? button(t('rest'), rest(), '🛏️')
    : button(t('rest-find-bed'), travel({ place: HOME }), '🛏️');
}

function characterCard({ name, level, health, xp, stats }: Character, t: Translate): Illustration {
  const labels = {
    level: t('character-level', { level }),
    health: t('character-card.health'),
    xp: t('character-card.xp'),
    might: t('stat', { stat: 'might' }),
    wits: t('stat', { stat: 'wits' }),
    charm: t('stat', { stat: 'charm' }),
  };
  return { alt: t('character-card', { name, level }), of: { kind: 'character', name, health, xp, stats, labels } };
}

export function statusScreen(scene: Scene): Screen {
  const { player, now, t } = scene;
  if (!player.character) return { colour: CHARACTER_COLOUR, blocks: [t('character-invitation'), [CREATE, PLACES]] };
  const character = { ...characterOf(player, now), name: characterName(player, scene) };
  const { name, level, stats, buffs } = character;
  const statLine = (stat: Stat) =>
    t('character-stat', { stat: statName(stat, t), value: stats[stat], boost: buffs[stat] ?? 0 });
  return {
    colour: CHARACTER_COLOUR,
    picture: characterCard(character, t),
    blocks: [
      lines(
        `## 🧙 ${plain(name)}`,
        details(t('character-level', { level }), purse(scene)),
        name !== player.character.name && t('masked-name.why'),
      ),
      lines(...STATS.map(statLine)),
      lines(healthLines(character, t), xpLine(character, t)),
      [character.health > 0 && { ...ADVENTURE, style: 'primary' }, USE_ITEM, restButton(scene)],
      [button(t('character-rename'), nameForm()), PLACES],
    ],
  };
}

export const nameFormOf = (t: Translate, answer: Form['answer']): Form => ({
  title: t('name-form'),
  fields: [
    {
      label: t('name-form.label'),
      hint: t('name-form.hint', { most: MAX_NAME_LETTERS }),
      maxLength: MAX_NAME_LENGTH,
    },
  ],
  answer,
});

const refusedName = (reason: string, name: string, t: Translate) =>
  refusalScreen(withTyped(reason, name, t), { ...CREATE, label: t('character-try-again') });

export const sheetScreens = [
  showing(statusView, statusScreen),
  asking(nameForm, (_args, _content, t) => nameFormOf(t, (name) => nameCharacter({ name }))),
  after(nameCharacter, (scene, { created }) =>
    withNotice(scene.t(created ? 'character-created' : 'character-renamed'), statusScreen(scene)),
  ),
  withWays(noCharacter, CREATE),
  explaining(badName, ({ t }, { fault, text }) =>
    refusedName(t('refusal-bad-name', { fault, most: MAX_NAME_LETTERS }), text, t),
  ),
  explaining(blockedName, ({ t }, { word, text }) =>
    refusedName(t('refusal-blocked-name', { word: plain(word) }), text, t),
  ),
];
