import { z } from 'zod';
import { count } from '../core/count.ts';
import { saving } from '../core/records.ts';
import { outdated, refusal, refuse } from '../core/refusal.ts';
import type { Context } from '../core/rule.ts';
import { rule } from '../core/rule.ts';
import { freshId, gameOf, open } from '../gathering/pressing.ts';
import { notSeated, Sitting } from '../gathering/sitting.ts';
import { NOBODY } from '../player.ts';
import { entriesHere, storyNotHere } from '../story/shelf/finding.ts';
import type { Entry, Version } from '../story/shelf/shelves.ts';
import { shelfOf, versionsOf } from '../story/shelf/shelves.ts';
import { shelfOpenTo, withDraft } from '../story/shelf/submitting.ts';
import { taleGame } from './game.ts';
import { isThere, stockLine, wordsOf } from './lines.ts';
import type { Road, Tale } from './tales.ts';
import { emptyTale, TITLE_ROUND, tales } from './tales.ts';
import type { Branch } from './trees.ts';
import { isRoad, partsOfLines, taleTrees } from './trees.ts';

/** The runners-up of a round that become roads. */
const ROADS_A_ROUND = 3;
const LINES_A_TABLE = TITLE_ROUND * (1 + ROADS_A_ROUND) + 1;
const MAX_TABLES = 25;
/** Tables can be on one road at once, and its page must hold all of their first lines. */
const MOST_CHOICES = 8;

export const roadTaken = refusal('road-taken');
export const taleFull = refusal<{ most: number }>('tale-full');

/** The tale that a road is in, without any lines that the managers have declined. */
function treeAt({ story, line }: Road, context: Context): { earlier: Entry; lines: Branch[] } {
  const earlier = entriesHere(context).find(({ id, published }) => id === story && line < (published?.lines ?? 0));
  if (!earlier) return refuse(storyNotHere());
  const kept = Math.max(...versionsOf(earlier).map(({ lines = 0 }) => lines));
  const lines = context.records.get(taleTrees, story)?.lines.slice(0, kept) ?? [];
  if (lines.filter(({ after }) => after === line).length + 1 + ROADS_A_ROUND > MOST_CHOICES) refuse(roadTaken());
  if (lines.length > (MAX_TABLES - 1) * LINES_A_TABLE) refuse(taleFull({ most: MAX_TABLES }));
  return { earlier, lines };
}

/** A lobby for a tale that goes on from a road which an earlier table did not take. */
export const writeOn = rule('writeOn', { story: z.string(), line: count }, (player, { story, line }, context) => {
  if (!isRoad(line, treeAt({ story, line }, context).lines)) refuse(roadTaken());
  return open(taleGame, emptyTale(freshId(tales, context), { story, line }), player, context);
});

/** Hangs each round's winner and runners-up on the winner before it. */
function grown(before: Branch[], from: number, tale: Tale) {
  const lines = [...before];
  let last = from;
  for (const [round, entries] of Map.groupBy(tale.lines, (line) => line.round)) {
    const [isTitle, after] = [round === TITLE_ROUND, last];
    const best = entries
      .filter((line) => line.hasWon || isThere(line))
      .sort((a, b) => Number(b.hasWon) - Number(a.hasWon) || b.votes - a.votes);
    const kept = best.slice(0, isTitle ? 1 : 1 + ROADS_A_ROUND);
    // In their shuffled order, so that a reader can't tell which won.
    for (const { by, text, stock, hasWon } of entries.filter((entry) => kept.includes(entry))) {
      if (hasWon) last = lines.length;
      lines.push({ by, text, stock, after, isTitle });
    }
  }
  return { lines, title: lines[last] ?? refuse(outdated()) };
}

/** Sends a finished tale to the managers, as a new story or as more of the one that it took up. */
export const offerTale = rule('offerTale', { id: z.string() }, (player, { id }, context) => {
  const { content, records, now } = context;
  const tale = gameOf(taleGame, id, player.id, records);
  const { start, gathering } = tale;
  const shelf = shelfOf(shelfOpenTo(player.id, context), records);
  if (!gathering.seats.includes(player.id)) refuse(notSeated());
  if (tale.step !== 'told' || shelf.id !== gathering.address.serverId) refuse(outdated());
  const sitting = new Sitting(taleGame, tale, player, context);
  if (tale.shelved) return sitting.saved();

  const isNew = typeof start === 'string';
  const before = isNew
    ? { earlier: undefined, lines: [{ ...stockLine(start), after: null, isTitle: false }] }
    : treeAt(start, context);
  const { lines, title } = grown(before.lines, isNew ? 0 : start.line, tale);
  const { name = wordsOf(title, content), blurb = wordsOf(stockLine(String(start)), content) } =
    before.earlier?.published ?? {};
  const { passages, endings } = partsOfLines(lines, content);
  const draft: Version = {
    digest: now.toString(36),
    compiler: 0,
    sourceDigest: null,
    lines: lines.length,
    name,
    blurb,
    language: gathering.address.commonLocale,
    passages: passages.size,
    endings: endings.size,
    hasRoles: false,
    size: null,
    sentAt: now,
  };
  const titledBy = isNew ? title.by : before.earlier?.titledBy;
  const { entry, also } = withDraft(shelf, before.earlier, { authorId: NOBODY, titledBy, draft }, context);
  sitting.take({
    state: { ...tale, shelved: entry.id },
    also: [...also, saving(taleTrees, { id: entry.id, lines })],
  });
  sitting.settle();
  return sitting.saved();
});
