import type { Kind } from '../core/records.ts';
import { ballots } from '../story/ballot.ts';
import { offerBooks } from '../trade/offers.ts';
import { players } from './players.ts';

/** Every kind of record. */
export const KINDS: readonly Kind[] = [players, ballots, offerBooks];
