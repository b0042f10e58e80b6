import { pick } from '../core/random.ts';
import { refusal, refuse } from '../core/refusal.ts';
import type { Context } from '../core/rule.ts';
import type { Outcome, Phase } from '../gathering/game.ts';
import { NOBODY } from '../player.ts';
import type { Story } from './graph.ts';
import { fold } from './graph.ts';
import { arrivalAfter, arrive } from './moving.ts';
import type { Reading } from './reading.ts';
import { readingIn } from './reading.ts';
import type { Table } from './table.ts';
import { NO_NEWS } from './table.ts';

export const MAX_WORD = 100;
/** As many as fit a message beside their question. The first to be typed are kept. */
export const MAX_ANSWERS = 10;

export const readerAnswers = refusal('reader-answers');

function answered(word: string, story: Story, table: Table, context: Context): Outcome<Table> {
  const reading = readingIn(story, { ...table, answers: [], news: NO_NEWS });
  const arrival = arrivalAfter(word, reading, context);
  return arrive(arrival, { ...reading, progress: { ...reading.progress, last: null } }, context);
}

/** The number of votes for each of a party's answers. */
export const answerVotes = ({ answers, gathering }: Table) =>
  answers.map((_, index) => Object.values(gathering.picks).filter((vote) => vote === index).length);

/** A reader types the answer to a page's question. In a party everybody may, and then they vote on what was typed. */
export function answering({ story, progress, edition, table: { answers } }: Reading): Phase<Table> {
  if (answers.length > 0) {
    return {
      takes: { choices: answers.length },
      endsWith: 'regulars',
      isOpen: true,
      edition,
      end(table, context) {
        const votes = answerVotes(table).map((count, index) => (table.answers[index]?.by === NOBODY ? -1 : count));
        const leaders = table.answers.filter((_, index) => votes[index] === Math.max(0, ...votes));
        // With every answer taken away, the question is asked again.
        if (leaders.length === 0) return { state: { ...table, answers: [] } };
        return answered(pick(context.random, leaders).text, story, table, context);
      },
    };
  }
  const isParty = progress.mode === 'party';
  return {
    takes: { texts: [MAX_WORD] },
    endsWith: isParty ? 'regulars' : 'host',
    edition,
    onPick: (table, player) => (isParty || player.id === table.readerId ? table : refuse(readerAnswers())),
    end(table, context) {
      const typed = Object.entries(table.gathering.picks).map(([by, texts]) => ({ by, text: String(texts) }));
      const distinct = typed.filter((each) => each === typed.find(({ text }) => fold(text) === fold(each.text)));
      const [first, second] = distinct;
      if (first && !second) return answered(first.text, story, table, context);
      return { state: { ...table, answers: distinct.slice(0, MAX_ANSWERS) } };
    },
  };
}
