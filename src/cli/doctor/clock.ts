import type { DiscordClock } from '../../discord/connecting/discord-clock.ts';
import { type Finding, fix, ok, skip } from './finding.ts';

const TOPIC = 'Clock';
/** Discord tells its time in whole seconds, and its answer takes a while to arrive. */
const LEEWAY_SECONDS = 5;

export function checkClock({ hostAheadMs }: DiscordClock): Finding {
  if (hostAheadMs === undefined) return skip(TOPIC, 'Discord has not told its time.');
  const seconds = Math.round(Math.abs(hostAheadMs) / 1000);
  if (seconds <= LEEWAY_SECONDS) return ok(TOPIC, `Within ${LEEWAY_SECONDS} seconds of Discord's.`);
  return fix(
    TOPIC,
    `It is ${seconds} seconds ${hostAheadMs > 0 ? 'ahead of' : 'behind'} Discord's, so countdowns and nights will be off by that much. Turn on this host's time synchronisation (NTP).`,
  );
}
