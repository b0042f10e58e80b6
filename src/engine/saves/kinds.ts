import { bans } from '../bans.ts';
import { cauldrons } from '../cauldron/cauldrons.ts';
import type { Kind } from '../core/records.ts';
import { GAMES } from '../gathering/live.ts';
import { nudges } from '../gathering/nudges.ts';
import { inboxes } from '../moderation/inboxes.ts';
import { casebooks, caseMemories } from '../mystery/casebooks.ts';
import { nights } from '../night/nights.ts';
import { outings } from '../outings.ts';
import { closedChannels } from '../posting/closed-channels.ts';
import { posts } from '../posting/posts.ts';
import { serials } from '../serial/serials.ts';
import { activities } from '../server/activity.ts';
import { serverHistories } from '../server/history.ts';
import { installs } from '../server/installs.ts';
import { serverSettings } from '../server/settings.ts';
import { visitLogs } from '../server/visits.ts';
import { storyLogs } from '../story/log.ts';
import { precedents } from '../story/precedents.ts';
import { shelves, storyTexts } from '../story/shelf/shelves.ts';
import { storySources } from '../story/shelf/sources.ts';
import { taleTrees } from '../tale/trees.ts';
import { offerBooks } from '../trade/offers.ts';
import { manuscripts } from '../write/manuscripts.ts';
import { players } from './players.ts';

/** Every kind of record. */
export const KINDS: readonly Kind[] = [
  players,
  offerBooks,
  ...GAMES.map(({ kind }) => kind),
  storyLogs,
  precedents,
  bans,
  serverSettings,
  serverHistories,
  activities,
  visitLogs,
  shelves,
  storyTexts,
  storySources,
  taleTrees,
  manuscripts,
  cauldrons,
  outings,
  posts,
  closedChannels,
  nudges,
  nights,
  installs,
  casebooks,
  caseMemories,
  inboxes,
  serials,
];
