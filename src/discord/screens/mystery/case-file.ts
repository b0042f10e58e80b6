import { SLOT_PATTERN } from '../../../engine/content-schemas.ts';
import { outdated, refuse } from '../../../engine/core/refusal.ts';
import type { Card, Case } from '../../../engine/mystery/cases.ts';
import type { Clue, Slot } from '../../../engine/mystery/clues.ts';
import { leadOf, SLOTS } from '../../../engine/mystery/clues.ts';
import { NOBODY } from '../../../engine/player.ts';
import { namesIn } from '../../kit/people.ts';
import type { Seen } from '../gathering/seen.ts';

/** Goes round again past the end, since a line's number is how often its list has been used. */
export const nth = <Entry>(entries: readonly Entry[], index = 0) =>
  entries[index % entries.length] ?? refuse(outdated());

/** A case with its content looked up, and the means to put its clues into words. */
export function caseFileOf(seen: Seen<Case>) {
  const { scene, state } = seen;
  const { content, t } = scene;
  const setting = state.setting ?? refuse(outdated());
  const suspects = setting.suspects.map((id) => content.suspects.get(id));
  const places = setting.places.map((id) => ({ ...content.places.get(id), ...content.haunts.get(id) }));
  const things = setting.things.map((id) => {
    const prop = content.props.get(id);
    return { ...content.items.get(id), ...prop, smell: t('mystery-smell', { smell: prop.smell }) };
  });
  const leads = [...suspects, ...places];
  const names = namesIn(scene, state.detectives);

  const called = (who: number) => nth(suspects, who).says.called;
  const at = (place: number) => nth(places, place).says.at;
  const fillers: Record<Slot, (index: number) => string> = {
    who: called,
    other: called,
    at,
    or: at,
    thing: (thing) => nth(things, thing).says.called,
    smell: (smell) => nth(things, 2 * smell).smell,
  };
  const filled = (text: string, slots: readonly Slot[], about: number[]) =>
    text.replace(SLOT_PATTERN, (_all, written: string) => {
      const slot = written.toLowerCase() as Slot;
      const words = fillers[slot](about[slots.indexOf(slot)] ?? 0);
      return slot === written ? words : words.charAt(0).toUpperCase() + words.slice(1);
    });
  const sourceOf = (clue: Clue) => nth(leads, leadOf(clue));

  return {
    ...seen,
    crime: content.crimes.get(setting.crime),
    suspects,
    places,
    things,
    leads,
    filled,
    sourceOf,
    isAlone: state.detectives.length === 1,
    detective(seat: number) {
      const id = nth(state.detectives, seat);
      return id === NOBODY ? t('masked-name') : names(id);
    },
    /** The bare fact, which is all that the board shows, so that a forgery reads like any other. */
    fact: (clue: Clue) =>
      `${sourceOf(clue).emoji} ${filled(nth(content.facts.get(clue.kind).text, setting.wording), SLOTS[clue.kind], clue.about)}`,
    /** How it was found, in its source's own voice. */
    told({ clue, line }: Card) {
      const says: Record<string, string | string[]> = sourceOf(clue).says;
      // A place's `at` is a phrase, but only a suspect is the source of that kind of clue.
      return filled(nth([says[clue.kind] ?? []].flat(), line), SLOTS[clue.kind], clue.about);
    },
  };
}

export type CaseFile = ReturnType<typeof caseFileOf>;
