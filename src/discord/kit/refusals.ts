import type { Translate } from '../../content/words.ts';
import { plain, shorten } from '../../engine/core/markdown.ts';
import type { Refusal, RefusalType } from '../../engine/core/refusal.ts';
import type { RefusalHandler } from './handlers.ts';
import { PLACES } from './links.ts';
import type { Button, Optional, Scene, Screen } from './screen.ts';

export const REFUSAL_COLOUR = 0x80848e;

/** A private "no", with the ways forward. */
export const refusalScreen = (text: string, ...ways: Optional<Button>[]): Screen => ({
  colour: REFUSAL_COLOUR,
  audience: 'owner',
  setback: 'refused',
  blocks: [text, [...ways, PLACES]],
});

/** Leaves room for every character to be escaped. No form that quotes its text takes more. */
const LONGEST_QUOTED = 1500;

/** Gives refused text back under the reason, so that it need not be thought up again. */
export const withTyped = (reason: string, typed: string, t: Translate) =>
  typed.trim() ? `${reason}\n${t('refusal-typed')}\n> ${plain(shorten(typed.toWellFormed(), LONGEST_QUOTED))}` : reason;

/** For a command whose options make no action: the message that says why. */
export const declining =
  (id: string, ...ways: Button[]) =>
  ({ t }: Scene) =>
    refusalScreen(t(id), ...ways);

function messageFor({ code, ...details }: Refusal, t: Translate): string {
  const values = Object.entries(details).filter(([, value]) => typeof value === 'string' || typeof value === 'number');
  return t(`refusal-${code}`, Object.fromEntries(values) as Record<string, string | number>);
}

/** Adds buttons to a refusal's message. */
export const withWays = <Details>({ code }: RefusalType<Details>, ...ways: Button[]): RefusalHandler => ({
  kind: 'refusal',
  code,
  draw: ({ t }, refusal) => refusalScreen(messageFor(refusal, t), ...ways),
});

export const explain = (refusal: Refusal, scene: Scene): Screen =>
  scene.registry.screenFor(scene, refusal) ?? refusalScreen(messageFor(refusal, scene.t));
