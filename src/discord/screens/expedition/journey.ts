import { lookUp } from '../../../engine/core/goods.ts';
import { type Expedition, memberIds } from '../../../engine/expedition/expeditions.ts';
import type { Room, Site } from '../../../engine/world.ts';
import { namesIn } from '../../kit/people.ts';
import type { Seen } from '../gathering/seen.ts';

/** An expedition with all that its screens look up, as its own server knows it. */
export interface Journey extends Seen<Expedition> {
  expedition: Expedition;
  /** Undefined, like a room, if an edit to the content has taken it away. */
  site: Site | undefined;
  roomAt(index: number): Room | undefined;
  nameOf(userId: string): string;
  /** What its buttons carry. */
  at: { id: string; panel: number };
}

export function journeyOf(seen: Seen<Expedition>): Journey {
  const { scene, state: expedition } = seen;
  const { id, gathering, rooms } = expedition;
  const site = scene.content.sites.find(expedition.site);
  return {
    ...seen,
    expedition,
    site,
    roomAt: (index) => lookUp(site?.rooms ?? {}, rooms[index] ?? ''),
    nameOf: namesIn(scene, memberIds(expedition)),
    at: { id, panel: gathering.panel },
  };
}
