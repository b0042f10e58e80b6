import { refusalScreen } from '../src/discord/kit/refusals.ts';
import type { Command } from '../src/discord/reading/command.ts';
import { nameOption, switchOption, textOption } from '../src/discord/reading/command.ts';
import { zoneChoices, zonesNamed } from '../src/discord/reading/zones.ts';
import { nightScreens, nightsView } from '../src/discord/screens/night/night.ts';
import { withTime } from '../src/discord/screens/night/typed-time.ts';
import { plain } from '../src/engine/core/markdown.ts';
import { planNight, setZone } from '../src/engine/night/planning.ts';

export const nightCommand: Command = {
  name: 'night',
  topic: 'server',
  needsServer: true,
  screens: nightScreens,
  options: { when: textOption(), zone: nameOption(), repeat: switchOption() },
  intent(typed) {
    const [when, zone] = [typed.getString('when'), typed.getString('zone')];
    const isWeekly = typed.getBoolean('repeat') ?? false;
    if (when)
      return withTime({ when: when.slice(0, 100), zone, needsZone: isWeekly }, (at, zone) =>
        planNight({ at, zone, isWeekly }),
      );
    if (!zone) return nightsView();
    const [named, other] = zonesNamed(zone);
    return named && !other
      ? setZone({ zone: named })
      : ({ t }) => refusalScreen(t('night-zone.unknown', { typed: plain(zone) }));
  },
  complete: zoneChoices,
};
