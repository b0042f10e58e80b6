import { isBanned } from '../../engine/bans.ts';
import { statsByStrength } from '../../engine/character/sheet.ts';
import type { Arguments } from '../../engine/core/action.ts';
import { lookUp } from '../../engine/core/goods.ts';
import { plain } from '../../engine/core/markdown.ts';
import type { Catch } from '../../engine/fishing.ts';
import { inUse, ownedOf } from '../../engine/gear.ts';
import { measure } from '../../engine/journal.ts';
import { doneTogether } from '../../engine/outings.ts';
import type { Player } from '../../engine/player.ts';
import { players } from '../../engine/saves/players.ts';
import { isUnder } from '../../engine/server/settings.ts';
import { type Title, titlesOf } from '../../engine/titles.ts';
import { showing } from '../kit/handlers.ts';
import { CHARACTER, EXPEDITION, JOURNAL, LEADERBOARD, PLACES, PROFILE, profileView } from '../kit/links.ts';
import { characterName, labelFor, nameOf } from '../kit/people.ts';
import { refusalScreen } from '../kit/refusals.ts';
import { details, lines, privately, type Scene, type Screen } from '../kit/screen.ts';
import { titled, weight } from '../kit/text.ts';
import { gearName } from './gear.ts';

const CATCHES_SHOWN = 3;
const TITLES_SHOWN = 8;

const titleText = (title: Title, { t }: Scene) => (title.kind === 'named' ? title.name : t('title', title));

/** How near a catch is to the largest of its kind. A rare fish has a quarter's start. */
const meritOf = ({ fish, grams }: Pick<Catch, 'fish' | 'grams'>) => grams / fish.grams[1] + Number(fish.rare) / 4;

const bestCatches = ({ journal }: Player, { content }: Scene) =>
  content.fish.all
    .map((fish) => ({ fish, grams: lookUp(journal, fish.id)?.best ?? 0 }))
    .filter(({ grams }) => grams > 0)
    .sort((a, b) => meritOf(b) - meritOf(a))
    .slice(0, CATCHES_SHOWN);

function card(shown: Player, together: string, scene: Scene): Screen {
  const { content, t } = scene;
  const { character } = shown;
  const titles = titlesOf(shown, scene).map((title) => titleText(title, scene));
  const catches = bestCatches(shown, scene);
  const counts = {
    level: measure('level', shown, content),
    rank: shown.avatar.rank,
    species: measure('species', shown, content),
    endings: measure('endings', shown, content),
  };
  const figure = (name: keyof typeof counts) => ({
    value: t('profile-card.figure', { count: counts[name] }),
    label: t('profile-card.label', { name }),
  });
  const name = labelFor(shown, scene);
  const { night = 0, role = 0 } = shown.feats;
  return {
    colour: 0x9b6dff,
    picture: {
      alt: t('profile-card', { name }),
      of: {
        kind: 'profile',
        name,
        title: titles[0] ?? '',
        stat: (character && statsByStrength(character)[0]) ?? null,
        figures: {
          level: figure('level'),
          rank: figure('rank'),
          species: figure('species'),
          endings: figure('endings'),
        },
        catches: catches.map(({ fish, grams }) => ({ fish: fish.id, weight: weight(grams, t) })),
        frame: inUse('frame', shown, content)?.id ?? null,
        footer: together,
      },
    },
    blocks: [
      lines(
        `## ${nameOf(shown.id, scene)}`,
        titles.length > 0 && `👑 ${details(...titles.slice(0, TITLES_SHOWN))}`,
        character && t('profile-character', { name: plain(characterName(shown, scene)), level: character.level }),
        t('profile-figures', counts),
        (night > 0 || role > 0) && t('night-profile', { nights: night, roles: role }),
        details(
          ...[inUse('rod', shown, content), ...ownedOf('monument', shown, content)].map(
            (gear) => gear && gearName(gear, shown, scene),
          ),
        ),
      ),
      lines(...catches.map(({ fish, grams }) => details(titled(fish), `**${weight(grams, t)}**`))) ||
        t('profile-no-fish'),
      together && `🤝 ${together}`,
      shown.id === scene.player.id ? [CHARACTER, JOURNAL, LEADERBOARD, PLACES] : [EXPEDITION, PROFILE, PLACES],
    ],
  };
}

function profile(scene: Scene, { of }: Arguments<typeof profileView.fields>): Screen {
  const { player, serverId, records, t } = scene;
  const isWithheld = (userId: string) => isUnder('hidden', userId, scene) || isUnder('barred', userId, scene);
  if (of === null || of === player.id)
    return { ...card(player, '', scene), audience: isWithheld(player.id) ? 'owner' : undefined };

  const [friend] = records.getReadable(players, [of]);
  const shared = doneTogether([player.id, of], records).filter(({ count }) => count > 0);
  // Nothing is told of a stranger who plays only elsewhere.
  const playsHere = friend?.servers.some(({ id }) => id === serverId);
  const isKnown = shared.length > 0 || playsHere;
  if (!friend || !isKnown || isWithheld(of) || isBanned(of, records))
    return refusalScreen(t(serverId ? 'profile-unknown' : 'profile-unknown.dm'), PROFILE);
  const list = details(...shared.map((each) => t('profile-together.count', each)));
  const screen = card(friend, list ? t('profile-together', { list }) : t('profile-together.none'), scene);
  // A friend from elsewhere is not shown to a server where they have never played.
  return playsHere || !serverId ? screen : privately(screen);
}

export const profileScreens = [showing(profileView, profile)];
