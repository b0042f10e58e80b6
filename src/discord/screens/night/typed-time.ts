import type { Action } from '../../../engine/core/action.ts';
import { plain } from '../../../engine/core/markdown.ts';
import { setZone } from '../../../engine/night/planning.ts';
import { PLACES } from '../../kit/links.ts';
import { REFUSAL_COLOUR, refusalScreen } from '../../kit/refusals.ts';
import type { Intent, Scene } from '../../kit/screen.ts';
import { button } from '../../kit/screen.ts';
import { Pending } from '../../reading/pending.ts';
import { likelyZones, zonesNamed } from '../../reading/zones.ts';

/** Makes the action for a time, and for the zone that it was read in if that is to be remembered. */
type ForTime = (at: number, zone: string | null) => Action;

const label = (at: number, zone: string | null, { t, locale }: Scene) =>
  new Date(at).toLocaleString(t.locale ?? locale, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
    timeZone: zone ?? 'UTC',
  });

const cityOf = (zone: string) => zone.split('/').at(-1)?.replaceAll('_', ' ') ?? zone;

/** Reads a time as it was typed, in the zone that was typed or the player's own. Whatever is unsure becomes a question. */
export const withTime = (typed: { when: string; zone: string | null; needsZone: boolean }, forTime: ForTime) =>
  new Pending(async ({ consult }) => {
    // It is large, and most bots go for days without planning a night.
    const { readWhen, zoneTypedIn } = await import('../../reading/when.ts');
    return consult(({ player, now, locale }): Intent => {
      const zones = typed.zone === null ? (player.zone ? [player.zone] : []) : zonesNamed(typed.zone);
      const zone = zones.length === 1 ? (zones[0] ?? null) : null;
      const named = zoneTypedIn(typed.when)?.zone;
      if (typed.needsZone && named && named !== zone)
        return ({ t }) => refusalScreen(t('night-zone.weekly', { zone: named }));
      const read = readWhen(typed.when, zone, now, locale);
      const isZoneWanted = zone === null && (typed.needsZone || typed.zone !== null);
      if ('at' in read && !isZoneWanted) return forTime(read.at, zone);

      if ('at' in read || read.question === 'needs-zone') {
        return (scene) => {
          const options = (zones.length > 1 ? zones : likelyZones(locale)).map((each) => {
            const there = readWhen(typed.when, each, now, locale);
            // Where the time is in doubt too, the zone is only remembered. Left out, it would get a neighbour picked.
            return 'at' in there
              ? button(`${cityOf(each)}: ${label(there.at, each, scene)}`, forTime(there.at, each))
              : button(cityOf(each), setZone({ zone: each }));
          });
          const question =
            typed.zone === null ? scene.t('night-zone') : scene.t('night-zone.unknown', { typed: plain(typed.zone) });
          return {
            audience: 'owner',
            colour: REFUSAL_COLOUR,
            blocks: [question, { menu: scene.t('night-zone.pick'), options }, [PLACES]],
          };
        };
      }
      return (scene) =>
        refusalScreen(
          scene.t('night-when', { question: read.question, typed: plain(typed.when) }),
          ...read.options.map((at) => button(label(at, zone, scene), forTime(at, zone), '🕗', 'primary')),
        );
    });
  });
