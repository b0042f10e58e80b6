import { SLOT_PATTERN } from '../../../engine/content-schemas.ts';
import { lookUp } from '../../../engine/core/goods.ts';
import { plain } from '../../../engine/core/markdown.ts';
import { NOBODY } from '../../../engine/player.ts';
import { players } from '../../../engine/saves/players.ts';
import type { Line } from '../../../engine/tale/lines.ts';
import { isThere, stockLine, wordsOf } from '../../../engine/tale/lines.ts';
import type { DealtTwist, Tale, TaleLine } from '../../../engine/tale/tales.ts';
import { scoresOf, TITLE_ROUND } from '../../../engine/tale/tales.ts';
import { linesShown, pathTo } from '../../../engine/tale/trees.ts';
import { characterName, nameOf, namesIn } from '../../kit/people.ts';
import type { Optional, Scene } from '../../kit/screen.ts';
import { details, lines } from '../../kit/screen.ts';
import { weight } from '../../kit/text.ts';
import type { Seen } from '../gathering/seen.ts';

/* The pieces that a tale's screens share. */

export const said = (line: Line, { content }: Scene) => plain(wordsOf(line, content));

/** What this table was given to go on from: an opening, and on a road not taken, the lines that led there. */
export const beginningOf = ({ state: { start }, scene }: Seen<Tale>): Line[] =>
  typeof start === 'string' ? [stockLine(start)] : pathTo(start.line, linesShown(start.story, scene.records));

export const winnersOf = ({ lines }: Tale) => lines.filter(({ hasWon, round }) => hasWon && round < TITLE_ROUND);

/** Where room is short, its latest lines are kept. */
export function storySoFar(seen: Seen<Tale>, room: number): string {
  const all = [...beginningOf(seen), ...winnersOf(seen.state)].map((line) => said(line, seen.scene));
  const from = all.findIndex((_, index) => lines(...all.slice(index)).length <= room);
  return from < 0 ? '' : lines(from > 0 && '…', ...all.slice(from));
}

export function twistText({ id, about, thing }: DealtTwist, scene: Scene): Optional<string> {
  const { content, records, t } = scene;
  const twist = content.twists.find(id);
  const [save] = records.getReadable(players, about === NOBODY ? [] : [about]);
  if (!twist || (!save && twist.text.includes('{'))) return undefined;
  const slots = save && {
    character: `**${plain(characterName(save, scene))}**`,
    player: nameOf(about, scene),
    thing: `**${content.items.find(thing ?? '')?.name ?? '…'}**`,
    weight: weight(lookUp(save.journal, thing ?? '')?.best ?? 0, t),
  };
  return t('tale-twist', {
    twist: twist.text.replace(SLOT_PATTERN, (_all, slot) => lookUp(slots ?? {}, slot.toLowerCase()) ?? ''),
  });
}

/** Who wrote each line of a round that has been voted on, the best first. */
export function signed(round: TaleLine[], scene: Scene): string[] {
  const names = namesIn(
    scene,
    round.map(({ by }) => by),
  );
  return round
    .filter(isThere)
    .sort((a, b) => Number(b.hasWon) - Number(a.hasWon) || b.votes - a.votes)
    .map((line) => {
      const { by, stock, votes, hasWon } = line;
      const author =
        by === NOBODY
          ? scene.t('tale-signed.bot')
          : stock
            ? scene.t('tale-signed.lent', { name: names(by) })
            : names(by);
      return scene.t(hasWon ? 'tale-signed' : 'tale-signed.other', { author, votes, line: said(line, scene) });
    });
}

export function scoreLine({ state, scene }: Seen<Tale>): string {
  const scores = scoresOf(state);
  const names = namesIn(
    scene,
    scores.map(({ userId }) => userId),
  );
  return scores.length > 0 ? `-# 🏅 ${details(...scores.map(({ userId, score }) => `${names(userId)} ${score}`))}` : '';
}
