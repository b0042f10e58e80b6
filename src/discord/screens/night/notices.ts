import { withoutBanned } from '../../../engine/bans.ts';
import { statsByStrength } from '../../../engine/character/sheet.ts';
import type { Arguments } from '../../../engine/core/action.ts';
import { outdated, refuse } from '../../../engine/core/refusal.ts';
import type { Night } from '../../../engine/night/nights.ts';
import { isAhead, type noticeView, whoSaid } from '../../../engine/night/nights.ts';
import { bringCard, planAgain } from '../../../engine/night/planning.ts';
import { nightOf } from '../../../engine/night/running.ts';
import { localTimeOf, nextWeekly } from '../../../engine/night/weekly.ts';
import { savesOf } from '../../../engine/saves/players.ts';
import { welcomeAmong } from '../../../engine/server/settings.ts';
import { PLACES, PLAN_NIGHT } from '../../kit/links.ts';
import { labelFor, mention, namesIn } from '../../kit/people.ts';
import type { Scene, Screen } from '../../kit/screen.ts';
import { beside, button, details, lines } from '../../kit/screen.ts';
import { dateText, inNightsChannel, nextButton } from './card.ts';

const ON_PODIUM = 8;
const LISTED = 15;
const MEDALS = ['🥇', '🥈', '🥉'];

/** By its organiser's clock, which may change in between. */
function aWeekOn({ at, organiserId }: Night, { records }: Scene): number {
  const zone = (organiserId && savesOf([organiserId], records).get(organiserId)?.zone) || 'UTC';
  return nextWeekly(localTimeOf(at, zone), zone, at);
}

function podium(night: Night, scene: Scene): Screen {
  const { records, locale, commonLocale, t } = scene;
  const { next, weekly } = night;
  const ranked = withoutBanned(Object.entries(night.scores), ([id]) => id, records)
    .map(([id, score]) => ({ id, ...score }))
    .sort((a, b) => b.points - a.points)
    .slice(0, LISTED);
  const ids = ranked.map(({ id }) => id);
  const [names, saves] = [namesIn(scene, ids), savesOf(ids, records)];
  const rows = ranked.map(({ id, points, moment, amount }) => ({
    id,
    place: ranked.findIndex((each) => each.points === points) + 1,
    points: t('night-points', { points }),
    moment: t('night-moment', { moment, amount }),
  }));
  const places = rows.slice(0, ON_PODIUM).map(({ id, ...row }) => {
    const save = saves.get(id);
    return {
      ...row,
      name: labelFor(save, scene),
      stat: (save?.character && statsByStrength(save.character)[0]) || null,
    };
  });
  // A picture can't follow its reader's zone, so it gives the day alone.
  const day =
    next &&
    weekly &&
    new Date(next.at).toLocaleDateString(t.locale ?? commonLocale ?? locale, {
      weekday: 'long',
      day: 'numeric',
      month: 'long',
      timeZone: weekly.zone,
    });
  return {
    picture:
      rows.length > 0
        ? {
            alt: t('night-podium.alt', { name: places[0]?.name ?? '' }),
            of: {
              kind: 'podium',
              heading: t('night-podium.heading'),
              footer: day ? t('night-podium.next', { day }) : '',
              places,
            },
          }
        : undefined,
    blocks: [
      rows.length > 0 ? t('night-podium') : t('night-stage', { stage: night.stage }),
      lines(
        ...rows.map(
          ({ id, place, points, moment }) =>
            `${MEDALS[place - 1] ?? `**${place}.**`} ${details(names(id), points)}\n-# ${moment}`,
        ),
      ),
      next && t('night-next-date', { when: dateText(next.at) }),
      (next
        ? [button(t('night-next-card'), bringCard({ id: next.id }), '📅'), PLACES]
        : [
            button(t('night-plan-another'), planAgain({ at: aWeekOn(night, scene) }), '📅', 'primary'),
            PLAN_NIGHT,
            PLACES,
          ]
      ).map(beside),
    ],
  };
}

/** Only those who said that they are going are ever pinged, and only about their own night. */
export function notice(scene: Scene, args: Arguments<typeof noticeView.fields>): Screen {
  const night = nightOf(args.id, scene);
  const isAboutTheHour = args.notice === 'reminder' || args.notice === 'moved';
  if (args.at !== night.at || (isAboutTheHour && !isAhead(night))) refuse(outdated());
  if (args.notice === 'podium') return inNightsChannel(night, scene, (common) => podium(night, common));

  return inNightsChannel(night, scene, (common) => {
    const { t } = common;
    const going = welcomeAmong(whoSaid(night, 'going'), common);
    const ping = isAboutTheHour || args.notice === 'cancelled' ? going : [];
    return {
      ping,
      blocks: [
        lines(t('night-notice', { notice: args.notice, when: dateText(night.at) }), ping.map(mention).join(' ')),
        [args.notice === 'reminder' && nextButton(night, t('night-start')), beside(PLACES)],
      ],
    };
  });
}
