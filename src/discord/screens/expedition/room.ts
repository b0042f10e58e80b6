import { held } from '../../../engine/bag.ts';
import { SIDES } from '../../../engine/character/dice.ts';
import type { Character } from '../../../engine/character/sheet.ts';
import {
  APPROACHES,
  type Approach,
  HOME_PICK,
  inside,
  type Member,
  pickToHelp,
} from '../../../engine/expedition/expeditions.ts';
import { useSupply } from '../../../engine/expedition/joining.ts';
import {
  chanceAt,
  chanceOfPassing,
  HELP_BONUS,
  successesFor,
  type Trial,
  trialOf,
} from '../../../engine/expedition/odds.ts';
import { partyOf, shareOf } from '../../../engine/expedition/party.ts';
import { pickers } from '../../../engine/gathering/gathering.ts';
import { isUsable } from '../../../engine/world.ts';
import { labelFor } from '../../kit/people.ts';
import { button, DIVIDER, details, lines, roomLeft, type Screen } from '../../kit/screen.ts';
import { countdown, percent, titled } from '../../kit/text.ts';
import { STAT_EMOJI } from '../character/sheet.ts';
import type { Journey } from './journey.ts';
import { lastReveal } from './reveal.ts';

/** Whichever of the two ways past is likely to bring more. */
function bestTry(character: Character, trial: Trial) {
  const tryAt = (approach: Approach) => ({ approach, chance: chanceAt(approach, character, trial) });
  const [steady, bold] = [tryAt('steady'), tryAt('bold')];
  return trial.needed > 1 && bold.chance * successesFor('bold') > steady.chance ? bold : steady;
}

/** Picks are secret, so the message itself only ticks off who has made one. */
export function ownPick({ scene: { player, t }, expedition, roomAt, nameOf }: Journey): string {
  const pick = expedition.gathering.picks[player.id];
  if (pick === undefined) return t('own-pick.none');
  const [approach, room] = [APPROACHES[Number(pick)], roomAt(expedition.turns.length)];
  const friend = expedition.members.find((each) => pick === pickToHelp(each));
  const label = approach && room ? room[approach].label : t('expedition-go-home');
  return t('own-pick', { pick: friend ? t('own-pick.help', { friend: nameOf(friend.id) }) : `**${label}**` });
}

export function room(journey: Journey): Screen {
  const { scene, expedition, site, nameOf, at, move } = journey;
  const { content, t } = scene;
  const { gathering, turns, rooms, lanterns } = expedition;
  const members = inside(expedition);
  const round = { ...at, step: gathering.round };

  const goHome = move(t('expedition-go-home'), HOME_PICK, '🏠');
  const trial = trialOf(expedition, members.length, content);
  if (!trial || !site) return { blocks: [t('expedition-caved-in'), [goHome]] };

  const { saves } = partyOf(expedition, scene);
  const emojiOf = (approach: Approach) => STAT_EMOJI[trial.room[approach].stat];
  const memberLine = (member: Member) => {
    const character = saves.get(member.id)?.character;
    const odds = (approach: Approach) =>
      character &&
      t('room-odds.each', { emoji: emojiOf(approach), percent: percent(chanceAt(approach, character, trial)) });
    const pocket = member.pocket > 0 && t('room-pocket', { coins: member.pocket });
    const name = `${member.id in gathering.picks ? '✅' : '💭'} ${nameOf(member.id)}`;
    return lines(
      details(name, `❤️ ${character?.health ?? 0}`, pocket),
      character && t('room-odds', { odds: details(...APPROACHES.map(odds)) }),
    );
  };
  const chance = chanceOfPassing(
    [...saves.values()].map(({ character }) => bestTry(character, trial)),
    trial.needed,
  );
  const place = { site: titled(site), room: turns.length + 1, rooms: rooms.length, lanterns: '🏮'.repeat(lanterns) };
  const ahead = [
    lines(t('room-place', place), `## ${trial.room.name}`, trial.room.text),
    lines(
      t('room-danger', {
        needed: trial.needed,
        coins: trial.treasure,
        percent: percent(chance),
        hands: members.length,
      }),
      members.length < expedition.size && t('room-fewer', { hands: members.length, size: expedition.size }),
      t('room-approaches', {
        steady: emojiOf('steady'),
        bold: emojiOf('bold'),
        greedy: emojiOf('greedy'),
        coins: trial.pocket,
      }),
      t('room-stakes', { steady: trial.damage.steady, bold: trial.damage.bold, spare: trial.spare }),
    ),
    lines(
      ...members.map(memberLine),
      expedition.haul > 0 && t('room-share', { coins: shareOf({ pocket: 0 }, expedition) }),
      lanterns === 1 && t('room-last-lantern'),
      gathering.closesAt !== null &&
        t('room-closing', {
          when: countdown(gathering.closesAt),
          waiting: members.length - pickers(gathering).length,
        }),
    ),
  ];
  const help = (member: Member) => move(labelFor(saves.get(member.id), scene), pickToHelp(member), '🤝');
  const supplies = content.items.all.filter(
    (item) => isUsable(item) && saves.values().some((save) => held(save, item.id) > 0),
  );
  const revealed = lastReveal(journey, roomLeft(ahead));
  return {
    blocks: [
      revealed,
      revealed && DIVIDER,
      ...ahead,
      [
        ...APPROACHES.map((approach, index) => move(trial.room[approach].label, index, emojiOf(approach), 'primary')),
        goHome,
      ],
      members.length > 1 && {
        menu: t('room-help', { percent: percent(HELP_BONUS / SIDES) }),
        options: members.map(help),
      },
      {
        menu: t('room-supplies'),
        options: supplies.map(({ id, name, emoji }) => button(name, useSupply({ ...round, item: id }), emoji)),
      },
    ],
  };
}
