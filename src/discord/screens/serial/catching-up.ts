import type { Arguments } from '../../../engine/core/action.ts';
import { followingOf } from '../../../engine/serial/following.ts';
import { chapterOf, todayIn } from '../../../engine/serial/pages.ts';
import { remindMe, runningOf } from '../../../engine/serial/reading.ts';
import type { Run } from '../../../engine/serial/serials.ts';
import { choicesIn, idOf, type Story } from '../../../engine/story/graph.ts';
import { fixedProse, sheetsOf } from '../../../engine/story/sheets.ts';
import { PLACES, paged } from '../../kit/links.ts';
import { button, lines, type Scene, type Screen } from '../../kit/screen.ts';
import { excerpt } from '../../kit/text.ts';
import { MANAGE } from './managing.ts';
import { headingOf, SERIAL_COLOUR, soFarView, todayButton, wholePageView } from './page.ts';
import { bothDays, wholeTextOf } from './page-text.ts';

/** About a minute's reading. */
const DAYS_A_PAGE = 9;

function dayLine({ part, edition, choice }: Run['history'][number], day: number, story: Story): string {
  const passage = story.passages.get(idOf(part, story));
  const taken = passage?.edition === edition && choice !== null && choicesIn(passage, story)[choice];
  const summary = passage && (passage.summary ?? excerpt(fixedProse(passage, story).replace(/\s+/g, ' '), 120));
  return [`**${day}.**`, summary, taken && `→ *${excerpt(taken.text, 80)}*`].filter(Boolean).join(' ');
}

export function soFar(scene: Scene, { isAlone, page }: Arguments<typeof soFarView.fields>): Screen {
  const { player, isManager, t } = scene;
  const { serial, story } = todayIn(runningOf(isAlone, player, scene), scene);
  const { history, day, chapter, ending } = serial.run;
  const days = history.map((each, index) => ({ each, day: day - history.length + index }));
  // A chapter that sums up the earlier ones is the short way in, and the whole list comes after it.
  const earlier = chapterOf(serial, story)?.summary;
  const sections = [
    ...(earlier
      ? [{ lead: earlier, days: days.filter(({ day }) => day >= (chapter?.day ?? 0)).slice(-DAYS_A_PAGE) }]
      : []),
    ...Array.from({ length: Math.max(1, Math.ceil(days.length / DAYS_A_PAGE)) }, (_, index) => ({
      lead: index === 0 && story.blurb,
      days: days.slice(index * DAYS_A_PAGE, (index + 1) * DAYS_A_PAGE),
    })),
  ];
  const { shown, turn } = paged(sections, 1, page, (page) => soFarView({ isAlone, page }));
  const { votes, firstDay } = followingOf(player, serial);
  const [isShared, isReminded] = [!isAlone && !ending, serial.reminded.includes(player.id)];
  return {
    colour: SERIAL_COLOUR,
    audience: 'owner',
    blocks: [
      t('so-far-title', { story: story.name }),
      ...shown.flatMap(({ lead, days }) => [lead, lines(...days.map(({ each, day }) => dayLine(each, day, story)))]),
      isShared && t('serial-attendance', { votes, pages: votes > 0 ? day - firstDay + 1 : 0 }),
      [...turn, { ...todayButton(isAlone, scene), style: 'primary' }],
      [
        isShared &&
          button(
            t(isReminded ? 'serial-remind.stop' : 'serial-remind'),
            remindMe({ isOn: !isReminded }),
            isReminded ? '🔕' : '🔔',
          ),
        isShared && isManager && MANAGE,
        PLACES,
      ],
    ],
  };
}

/** For a page that is longer than a message. */
export function wholePage(scene: Scene, { isAlone, page }: Arguments<typeof wholePageView.fields>): Screen {
  const current = todayIn(runningOf(isAlone, scene.player, scene), scene);
  const { shown, turn } = paged(sheetsOf(wholeTextOf(bothDays(current), scene)), 1, page, (page) =>
    wholePageView({ isAlone, page }),
  );
  return {
    colour: SERIAL_COLOUR,
    audience: 'owner',
    blocks: [
      headingOf(current, current.serial.run.day, scene),
      ...shown,
      [...turn, todayButton(isAlone, scene), PLACES],
    ],
  };
}
