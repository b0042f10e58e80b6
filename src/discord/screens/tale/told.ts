import { NOBODY } from '../../../engine/player.ts';
import { players } from '../../../engine/saves/players.ts';
import { wordsOf } from '../../../engine/tale/lines.ts';
import { offerTale } from '../../../engine/tale/shelving.ts';
import type { Tale } from '../../../engine/tale/tales.ts';
import { linesIn, scoresOf, TITLE_ROUND } from '../../../engine/tale/tales.ts';
import { TALE } from '../../kit/links.ts';
import { labelFor } from '../../kit/people.ts';
import type { Button, Illustration, Screen } from '../../kit/screen.ts';
import { button, DIVIDER, lines, phrase, roomLeft } from '../../kit/screen.ts';
import { fitting } from '../../kit/text.ts';
import type { Seen } from '../gathering/seen.ts';
import { listPeople } from '../gathering/seen.ts';
import { beginningOf, said, scoreLine, signed, storySoFar, winnersOf } from './telling.ts';

export const ANOTHER_TALE: Button = { ...TALE, label: phrase('tale-again'), style: 'primary', ownerId: NOBODY };

const WINNERS_NAMED = 4;
const STORY_ROOM = 2000;

function page(seen: Seen<Tale>, title: string): Illustration {
  const { state, scene } = seen;
  const { content, records, t } = scene;
  const winners = winnersOf(state);
  const saves = records.getReadable(
    players,
    winners.map(({ by }) => by),
  );
  const [opening] = beginningOf(seen).slice(-1);
  const told = winners.map((line) => ({
    text: wordsOf(line, content),
    name:
      line.by === NOBODY
        ? ''
        : labelFor(
            saves.find(({ id }) => id === line.by),
            scene,
          ),
  }));
  return {
    alt: t('tale-page'),
    of: {
      kind: 'page',
      title,
      opening: opening ? wordsOf(opening, content) : '',
      lines: told,
      footer: t('tale-page.footer'),
    },
  };
}

export function told(seen: Seen<Tale>): Screen {
  const { state, scene } = seen;
  const { t } = scene;
  const titles = linesIn(TITLE_ROUND, state);
  const title = titles.find(({ hasWon }) => hasWon);
  const story = storySoFar(seen, STORY_ROOM);
  if (!title) return { blocks: [lines(t('tale-left'), story), scoreLine(seen), [ANOTHER_TALE]] };

  const scores = scoresOf(state);
  const best = scores.filter(({ score }) => score === scores[0]?.score).map(({ userId }) => userId);
  const canOffer = !state.shelved && scene.serverId !== undefined;
  const above = [lines(`## ${said(title, scene)}`, story), DIVIDER];
  const below = [
    lines(
      best.length > 0 && t('tale-winner', { names: listPeople(best, WINNERS_NAMED, scene), count: best.length }),
      scoreLine(seen),
      state.wage > 0 && t('tale-wage', { coins: state.wage }),
    ),
    state.shelved ? t('tale-offer.done') : canOffer && t('tale-offer.why'),
    [
      canOffer && { ...button(t('tale-offer'), offerTale({ id: state.id }), '📚', 'success'), ownerId: NOBODY },
      ANOTHER_TALE,
    ],
  ];
  return {
    picture: page(seen, wordsOf(title, scene.content)),
    blocks: [...above, fitting(roomLeft([...above, ...below]), signed(titles, scene)), ...below],
  };
}
