import { channelMention } from 'discord.js';
import { z } from 'zod';
import type { Action } from '../../../engine/core/action.ts';
import { actionType } from '../../../engine/core/action.ts';
import { plain } from '../../../engine/core/markdown.ts';
import { attempt } from '../../../engine/core/refusal.ts';
import { NOBODY } from '../../../engine/player.ts';
import { isOpenAt } from '../../../engine/posting/closed-channels.ts';
import {
  endSerial,
  moveSerial,
  pagePosted,
  pauseSerial,
  retimeSerial,
  serialUnderWay,
  startSerial,
  zoneOf,
} from '../../../engine/serial/managing.ts';
import { isUnderWay, serials } from '../../../engine/serial/serials.ts';
import { managedServer } from '../../../engine/server/managing.ts';
import { storyOf } from '../../../engine/story/shelf/finding.ts';
import { after, showing, unattended } from '../../kit/handlers.ts';
import { cancel, PLACES } from '../../kit/links.ts';
import { withWays } from '../../kit/refusals.ts';
import type { Menu, Scene, Screen } from '../../kit/screen.ts';
import { button, lines, phrase } from '../../kit/screen.ts';
import { MANAGERS, panelScreen } from '../server/frame.ts';
import { todayButton } from './page.ts';

const manageView = actionType('manageSerial', {});
const confirmEndView = actionType('confirmEndSerial', { since: z.int() });

export const MANAGE = button(phrase('serial-manage'), manageView(), '⚙️');

const hourText = (hour: number) => `${String(hour).padStart(2, '0')}:00`;

/** Picks the hour of each day's page, in the manager's own zone. */
export function hoursMenu(label: string, forHour: (hour: number) => Action, scene: Scene): Menu {
  const option = (hour: number) => button(`${hourText(hour)} (${zoneOf(scene.player)})`, forHour(hour));
  return { menu: label, options: Array.from({ length: 24 }, (_, hour) => option(hour)) };
}

export function managePanel(scene: Scene): Screen {
  const { records, channelId, t } = scene;
  const serial = records.get(serials, managedServer(scene));
  if (!isUnderWay(serial) || !serial.address) return panelScreen([t('serial-stopped'), [PLACES]]);
  const { run, address, isPaused, hour, zone } = serial;
  const { since } = run;
  const story = attempt(() => storyOf(run.story, NOBODY, scene));
  const values = {
    day: run.day,
    hour: hourText(hour),
    zone: plain(zone),
    channel: channelMention(address.channelId ?? ''),
  };
  return panelScreen([
    lines(
      'name' in story ? `## 📜 ${story.name}` : t('refusal-story-not-here'),
      t('serial-manage.state', values),
      isPaused && t('serial-paused'),
      !isOpenAt(address, records) && t('serial-manage.cannot-post'),
    ),
    hoursMenu(t('serial-manage.hour'), (hour) => retimeSerial({ since, hour }), scene),
    [
      button(
        t(isPaused ? 'serial-manage.resume' : 'serial-manage.pause'),
        pauseSerial({ since, isPaused: !isPaused }),
        isPaused ? '▶️' : '⏸️',
      ),
      button(
        t(channelId === address.channelId ? 'serial-manage.repost' : 'serial-manage.move'),
        moveSerial({ since, post: run.today.post }),
        '📌',
      ),
      button(t('serial-manage.end'), confirmEndView({ since }), undefined, 'danger'),
    ],
    [todayButton(false, scene), PLACES],
  ]);
}

const confirmEnd = ({ t }: Scene, { since }: { since: number }) =>
  panelScreen([
    t('serial-manage.confirm'),
    [button(t('serial-manage.end'), endSerial({ since }), undefined, 'danger'), cancel(manageView()), PLACES],
  ]);

export const managingScreens = [
  showing(manageView, managePanel, MANAGERS),
  showing(confirmEndView, confirmEnd, MANAGERS),
  after(startSerial, managePanel, MANAGERS),
  after(pauseSerial, managePanel, MANAGERS),
  after(retimeSerial, managePanel, MANAGERS),
  after(moveSerial, managePanel, MANAGERS),
  after(endSerial, managePanel, MANAGERS),
  unattended(pagePosted),
  withWays(serialUnderWay, MANAGE),
];
