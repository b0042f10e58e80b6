import { gain, spend } from '../bag.ts';
import { brewOf } from '../cauldron/cauldrons.ts';
import { count } from '../core/count.ts';
import { outdated, refusal, refuse } from '../core/refusal.ts';
import type { Context } from '../core/rule.ts';
import { rule } from '../core/rule.ts';
import { havingMet, type Player } from '../player.ts';
import { idOf, partOf, type TownChange } from '../story/graph.ts';
import { requirePlaceFor } from '../travel.ts';
import type { Content } from '../world.ts';
import { serialsFor } from './following.ts';
import { brewStageOf, chapterOf } from './pages.ts';
import { isUnderWay, type Serial, serials } from './serials.ts';

type Here = Pick<Context, 'content' | 'records' | 'serverId'>;

export const visitorServed = refusal('visitor-served');

export const visitorShy = refusal<{ rank: number }>('visitor-shy');

export type Mark = TownChange & Serial['town'][number];

export const marksIn = ({ town }: Serial, content: Content): Mark[] =>
  town.flatMap((mark) => {
    const story = content.stories.find(mark.story);
    const change = story && partOf(idOf(mark.part, story), story)?.town;
    return change ? { ...change, ...mark } : [];
  });

/** What seasons have changed in this server's Geffen or, if they have changed nothing there, in the player's own. */
export function townOf(player: Player, here: Here): Mark[] {
  const serial = serialsFor(player, here).find(({ town }) => town.length > 0);
  return serial ? marksIn(serial, here.content) : [];
}

/** A button names a mark by when it was made, so it never hands over for a visitor who has since been replaced. */
export const markFields = { at: count, chapter: count };

export const markOf = ({ at, chapter }: Pick<Mark, 'at' | 'chapter'>, player: Player, here: Here) =>
  townOf(player, here).find((mark) => mark.at === at && mark.chapter === chapter) ?? refuse(outdated());

/** It names the chapter and not its outcome, so that a player is paid once, in however many towns they meet it. */
const visitOf = ({ story, chapter }: Mark) => `${story}/${chapter}`;

export const hasServed = ({ met }: Player, mark: Mark) => met.includes(visitOf(mark));

/** A save that is newer than the visitor needs a rank for each chapter, so that starting again for their gifts never pays. */
export const isKnownTo = ({ at, chapter }: Mark, { createdAt, avatar }: Player) =>
  createdAt <= at || avatar.rank >= chapter;

export const serveVisitor = rule('serveVisitor', markFields, (player, args, context) => {
  const mark = markOf(args, player, context);
  const { wants, reward } = mark.visitor;
  if (hasServed(player, mark)) refuse(visitorServed());
  if (!isKnownTo(mark, player)) refuse(visitorShy({ rank: mark.chapter }));
  const paid = spend(player, { items: wants });
  requirePlaceFor('craft', player, context.content);
  return { player: havingMet(visitOf(mark), gain(paid, reward)), event: { mark } };
});

/** This server's serial and its chapter's brew, if it is reading a season. */
function chapterHere({ content, records, serverId }: Here) {
  const [serial] = records.getReadable(serials, serverId ? [serverId] : []);
  const story = isUnderWay(serial) && content.stories.find(serial.run.story);
  const brew = story && chapterOf(serial, story)?.brew;
  return brew ? { serial, brew } : undefined;
}

export const chapterBrewHere = (here: Here) => chapterHere(here)?.brew;

/** How many thirds of that are made, which after a Monday or a new chapter is not what the cauldron holds. */
export function chapterStageHere(here: Omit<Context, 'random'>): number | undefined {
  const chapter = chapterHere(here);
  return chapter && brewStageOf(chapter.serial, here);
}

/** What the server's cauldron is making. A chapter's brew takes the place of the week's. */
export function brewHere(week: number, here: Here) {
  const brew = chapterBrewHere(here);
  return { ...brewOf(week, here.content), ...(brew && { ...brew, emoji: '📜' }) };
}
