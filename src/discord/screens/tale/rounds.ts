import { LEND_ME_ONE } from '../../../engine/tale/game.ts';
import { isThere, stockLine } from '../../../engine/tale/lines.ts';
import type { Tale } from '../../../engine/tale/tales.ts';
import { linesIn, TITLE_ROUND } from '../../../engine/tale/tales.ts';
import type { Screen } from '../../kit/screen.ts';
import { DIVIDER, lines, roomLeft } from '../../kit/screen.ts';
import { fitting } from '../../kit/text.ts';
import type { Seen } from '../gathering/seen.ts';
import { roundLine } from '../gathering/seen.ts';
import { said, scoreLine, signed, storySoFar, twistText } from './telling.ts';

/** For the gathering's own notices. */
const SPARE = 200;

const formFor = ({ round }: Tale) => (round === TITLE_ROUND ? 'title' : 'line');

function heading({ state, scene }: Seen<Tale>): string {
  return scene.t(state.round === TITLE_ROUND ? 'tale-round.title' : 'tale-round', {
    round: state.round + 1,
    rounds: TITLE_ROUND,
  });
}

const twistOf = ({ state, scene }: Seen<Tale>) => {
  const twist = state.twists[state.round - 1];
  return twist && twistText(twist, scene);
};

/** The host need not wait for somebody who has wandered off. */
const hurry = ({ state, scene, move }: Seen<Tale>) =>
  state.gathering.closesAt !== null && move(scene.t('tale-hurry'), 'close', '⏭️');

function writing(seen: Seen<Tale>): Screen['blocks'] {
  const { state, scene, write, aside } = seen;
  const { t } = scene;
  const form = formFor(state);
  const asked = [
    lines(t('tale-ask', { form }), twistOf(seen), roundLine(seen)),
    [write(t('tale-write', { form }), form), aside(t('tale-lend'), LEND_ME_ONE, '🎲'), hurry(seen)],
  ];
  const story = lines(heading(seen), storySoFar(seen, roomLeft(asked) / 2));
  const last = [...signed(linesIn(state.round - 1, state), scene), scoreLine(seen)];
  return [fitting(roomLeft([story, ...asked]) - SPARE, last), state.round > 0 && DIVIDER, story, DIVIDER, ...asked];
}

function voting(seen: Seen<Tale>): Screen['blocks'] {
  const { state, scene, move } = seen;
  // Each keeps its number when another is taken out.
  const options = [...linesIn(state.round, state).entries()].filter(([, line]) => isThere(line));
  const asked = [
    lines(scene.t('tale-vote', { form: formFor(state) }), twistOf(seen)),
    lines(...options.map(([index, line]) => `**${index + 1}.** ${said(line, scene)}`)),
    lines(scene.t('tale-vote.anybody'), roundLine(seen)),
    options.map(([index]) => move(String(index + 1), index, undefined, 'primary')),
    [hurry(seen)],
  ];
  return [lines(heading(seen), storySoFar(seen, roomLeft(asked) - SPARE)), DIVIDER, ...asked];
}

export const round = (seen: Seen<Tale>): Screen => ({
  blocks: seen.state.step === 'write' ? writing(seen) : voting(seen),
});

/** What somebody has written in this round, or been lent. */
export function ownLine({ state, scene, write, move }: Seen<Tale>): Screen {
  const { player, t } = scene;
  const [picked, lent] = [state.gathering.picks[player.id], state.lent[player.id]];
  const isWriting = state.step === 'write';
  const typed = Array.isArray(picked) && { by: player.id, text: String(picked), stock: null };
  const draft = typed || (lent !== undefined && stockLine(lent));
  // The last pick of a round is answered once the vote has begun.
  const line = isWriting ? draft : linesIn(state.round, state).find(({ by }) => by === player.id);
  const form = formFor(state);
  return {
    blocks: [
      line ? lines(t('tale-own'), `> ${said(line, scene)}`) : t('tale-own.none'),
      isWriting && [
        write(t('tale-write', { form }), form),
        move(t(line && !typed ? 'tale-lend.another' : 'tale-lend'), LEND_ME_ONE, '🎲'),
      ],
    ],
  };
}
