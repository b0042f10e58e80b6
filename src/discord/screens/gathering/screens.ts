import { messageLink } from 'discord.js';
import { z } from 'zod';
import type { Translate } from '../../../content/words.ts';
import { actionType } from '../../../engine/core/action.ts';
import { lookUp } from '../../../engine/core/goods.ts';
import { attempt, outdated, refuse } from '../../../engine/core/refusal.ts';
import type { GroupGame, Phase } from '../../../engine/gathering/game.ts';
import { seenBy } from '../../../engine/gathering/game.ts';
import type { Gathered, Gathering } from '../../../engine/gathering/gathering.ts';
import { isLive, isNightLobby } from '../../../engine/gathering/gathering.ts';
import { recheck } from '../../../engine/gathering/live.ts';
import type { Moves } from '../../../engine/gathering/moves.ts';
import { tokenOf, voteOpen } from '../../../engine/gathering/moves.ts';
import { FROM_ELSEWHERE, gameGone, gameOf } from '../../../engine/gathering/pressing.ts';
import type { Shown } from '../../../engine/gathering/sitting.ts';
import { alreadyStarted, panelKey, phaseIn } from '../../../engine/gathering/sitting.ts';
import { isTimed } from '../../../engine/gathering/timing.ts';
import { nightNext } from '../../../engine/night/running.ts';
import { NOBODY } from '../../../engine/player.ts';
import { canShowAt } from '../../../engine/posting/closed-channels.ts';
import type { Form, Handler } from '../../kit/handlers.ts';
import { after, asking, explaining, showing, unattended } from '../../kit/handlers.ts';
import { inCommon } from '../../kit/languages.ts';
import { PLACES } from '../../kit/links.ts';
import { refusalScreen } from '../../kit/refusals.ts';
import type { Button, Optional, Phrase, Scene, Screen } from '../../kit/screen.ts';
import { beside, button, lines, roomLeft } from '../../kit/screen.ts';
import { countdown, fitting } from '../../kit/text.ts';
import type { Seen } from './seen.ts';
import { noticesOf } from './seen.ts';
import { typedTextScreens } from './typed-text.ts';

/** All that a game draws. */
export interface GameScreens<State> {
  /** Its shared message at each stage. A lobby's should end with `lobbyBlocks`. */
  lobby?(seen: Seen<State>): Screen;
  playing(seen: Seen<State>): Screen;
  over(seen: Seen<State>): Screen;
  /** What one player sees in private, such as their pick or their hand, which may have buttons of its own. */
  own?(seen: Seen<State>): Screen;
  /** The label of the button that opens it, if not **My pick**. */
  ownLabel?: Phrase;
  /** Somebody who plays alone sees everything on the shared message, so they need no such button. */
  isOwnOnlyInCompany?: boolean;
  /** The game has its own way out of a round, so it needs no **Leave**. */
  hasExit?: boolean;
  forms?: Record<string, (t: Translate) => Omit<Form, 'answer'>>;
  /** Calls another game. */
  again: Button;
  /** More ways out, beside the list of places. */
  waysOut?(state: State): Button[];
}

/** A deadline draws a gathering's message from no server, and an old message may be pressed in another. */
export const atGathering = ({ address }: Gathering, scene: Scene): Scene => ({
  ...scene,
  serverId: address.serverId,
  commonLocale: address.commonLocale,
});

const isBlue = (each: Optional<Button>) => each && each.style === 'primary';

/** In a night, the way on is the only blue button, and not the game's own offer to play again. */
const withoutBlue = (block: Screen['blocks'][number]) =>
  Array.isArray(block) ? block.map((each) => (each && isBlue(each) ? { ...each, style: undefined } : each)) : block;

const SHARED = [
  unattended(recheck),
  ...typedTextScreens,
  explaining(voteOpen, ({ t }, { until }) => refusalScreen(t('refusal-vote-open', { when: countdown(until) }))),
];

/** Makes a game's handlers, and the `draw` for any rule of its own that answers with its message. */
export function gatheringScreens<State extends Gathered>(
  game: GroupGame<State>,
  moves: Moves,
  screens: GameScreens<State>,
) {
  const { kind } = game;
  const ownView = actionType(`${kind.name}Own`, { id: z.string() });
  const formView = actionType(`${kind.name}Form`, { id: z.string(), at: z.string(), form: z.string() });

  function seenIn(scene: Scene, state: State, viewerId?: string) {
    const phase = phaseIn(game, state, scene);
    const { id, gathering } = state;
    const elsewhere = tokenOf({ ...gathering, panel: FROM_ELSEWHERE });
    const at = viewerId ? elsewhere : tokenOf(gathering);
    const shared = (each: Button) => ({ ...each, ownerId: NOBODY });
    const seen: Seen<State> = {
      scene,
      state: seenBy(viewerId, game, state, phase),
      move: (label, move, emoji, style) => shared(button(label, moves.move({ id, at, move }), emoji, style)),
      aside: (label, move, emoji, style) => ({
        ...shared(button(label, moves.move({ id, at: elsewhere, move }), emoji, style)),
        beside: !viewerId,
      }),
      write: (label, form) => shared(button(label, formView({ id, at, form }), '✏️', 'primary')),
    };
    return { seen, phase };
  }

  const moveDown = ({ id }: State, t: Translate) => ({
    ...beside(button(t('gathering-move-down'), moves.move({ id, at: '', move: 'down' }), '⬇️')),
    ownerId: NOBODY,
  });

  function controls({ scene: { t }, state, move }: Seen<State>, phase: Phase<State> | undefined): Optional<Button>[] {
    const { stage, seats, pausedAt, closesAt } = state.gathering;
    if (!phase || stage === 'lobby') return [];
    const isPaced = isTimed(phase) && seats.length > 1;
    return [
      screens.own &&
        (seats.length > 1 || !screens.isOwnOnlyInCompany) && {
          ...beside(button(screens.ownLabel ?? t('gathering-own'), ownView({ id: state.id }), '👁️')),
          ownerId: NOBODY,
        },
      pausedAt !== null
        ? move(t('gathering-resume'), 'resume', '▶️', 'success')
        : isPaced && move(t('gathering-pause'), 'pause', '⏸️'),
      isPaced && closesAt !== null && move(t('gathering-more'), 'more', '⏱️'),
      !game.isOwned?.(state) && !screens.hasExit && seats.length > 1 && move(t('gathering-leave'), 'leave'),
    ];
  }

  function playable(scene: Scene, state: State): Screen {
    const { stage, isPrivate, nightId } = state.gathering;
    if (stage === 'off') return { blocks: [scene.t('gathering-off'), [screens.again, beside(PLACES)]] };
    const { seen, phase } = seenIn(scene, state);
    const screen = (stage === 'lobby' && screens.lobby?.(seen)) || (phase ? screens.playing(seen) : screens.over(seen));
    const notices = phase && fitting(roomLeft(screen.blocks), noticesOf(state.gathering, game.isDropIn, scene));
    const ways = [phase && !isPrivate && moveDown(state, scene.t), ...(screens.waysOut?.(state) ?? [beside(PLACES)])];
    const next = (!phase || game.isWaiting?.(state)) &&
      nightId !== null && {
        ...beside(button(scene.t('night-next'), nightNext({ id: nightId }), '🌙', 'primary')),
        ownerId: NOBODY,
      };
    const banner = isNightLobby(state.gathering) && scene.t('night-lobby');
    const blocks = next && !phase ? screen.blocks.map(withoutBlue) : screen.blocks;
    return { ...screen, blocks: [banner, ...blocks, notices, [next], [...controls(seen, phase), ...ways]] };
  }

  /** Drawn from the records alone, so that whoever draws it last draws it right. */
  function liveScreen(scene: Scene, state: State): Screen {
    const { stoppedBy } = state.gathering;
    const screen = stoppedBy === null ? attempt(() => playable(scene, state)) : { refusal: { code: stoppedBy } };
    if (!('refusal' in screen)) return screen;
    const why = scene.t('gathering-stopped', { why: screen.refusal.code });
    return { blocks: [why, [moveDown(state, scene.t), beside(PLACES)]] };
  }

  /** What is left on any other message. That may be in another server, so it names nobody. */
  function pointer({ t }: Scene, state: State, panel: number, serverId: string | undefined): Screen {
    const { address, isPrivate, firstPanel } = state.gathering;
    const { channelId = '', messageId } = address;
    const why = panel === FROM_ELSEWHERE ? 'done' : isPrivate ? 'private' : panel < firstPanel ? 'again' : 'moved';
    const isNear = !isPrivate && messageId && serverId !== undefined && serverId === address.serverId;
    return {
      audience: 'unchanged',
      blocks: [
        lines(t('gathering-pointer', { why }), isNear && `-# ${messageLink(channelId, messageId, serverId)}`),
        [!isPrivate && isLive(state.gathering) && moveDown(state, t), beside(PLACES)],
      ],
    };
  }

  function draw(scene: Scene, { id, panel }: Shown): Screen {
    const state = scene.records.get(kind, id) ?? refuse(gameGone());
    const { gathering } = state;
    const isCurrent = panel === gathering.panel;
    if (isCurrent && gathering.isPrivate) return { ownerId: NOBODY, ...liveScreen(scene, state), audience: 'owner' };
    const isPlaying = gathering.stage === 'playing' && gathering.seats.includes(scene.player.id);
    if (panel === FROM_ELSEWHERE && isPlaying && screens.own) return own(scene, { id });
    if (panel === FROM_ELSEWHERE) return { ...pointer(scene, state, panel, scene.serverId), ownerId: NOBODY };

    const onPosted = isCurrent && !gathering.address.messageId ? moves.posted({ id, panel }) : undefined;
    return {
      ownerId: NOBODY,
      audience: 'crowd',
      ...inCommon(atGathering(gathering, scene), (common) =>
        isCurrent ? liveScreen(common, state) : pointer(common, state, panel, scene.serverId),
      ),
      live: {
        key: panelKey(kind, { id, panel }),
        revision: gathering.revision,
        view: moves.show({ id, panel }),
        onPosted,
      },
    };
  }

  function own(scene: Scene, { id }: { id: string }): Screen {
    const { player, records } = scene;
    const state = gameOf(game, id, player.id, records);
    if (!state.gathering.seats.includes(player.id)) refuse(alreadyStarted());
    const { seen } = seenIn({ ...scene, serverId: state.gathering.address.serverId }, state, player.id);
    const screen = screens.own?.(seen);
    // Presses here renew no token of the shared message, so where the bot can't edit that by itself, it goes stale.
    const isStale = isLive(state.gathering) && !canShowAt(state.gathering.address, scene);
    const { serverId, channelId = '', messageId } = state.gathering.address;
    const link = serverId === scene.serverId && serverId && messageId && messageLink(channelId, messageId, serverId);
    // A private message can't be redrawn as the game goes on, so it has a way to catch up, and a way back.
    const hasStep = screen?.blocks.some((block) => Array.isArray(block) && block.some(isBlue));
    const refresh =
      isLive(state.gathering) && !hasStep && button(scene.t('gathering-refresh'), ownView({ id }), '🔄', 'primary');
    const ways = [refresh, isStale && moveDown(state, scene.t), PLACES];
    return {
      ...screen,
      audience: 'owner',
      blocks: [
        ...(screen?.blocks ?? []),
        isStale ? scene.t('gathering-stale') : link && scene.t('gathering-back', { link }),
        ways,
      ],
    };
  }

  const OPEN = { forGuests: 'open' } as const;
  const { forms } = screens;
  const handlers: Handler[] = [
    after(moves.move, draw, OPEN),
    showing(moves.show, draw, { access: 'bot' }),
    unattended(moves.tick),
    unattended(moves.posted),
    ...(screens.own ? [showing(ownView, own, OPEN)] : []),
    ...(forms
      ? [
          asking(
            formView,
            ({ id, at, form }, _content, t) => ({
              ...(lookUp(forms, form) ?? refuse(outdated()))(t),
              answer: (...texts) => moves.move({ id, at, move: texts }),
            }),
            OPEN,
          ),
        ]
      : []),
    ...SHARED,
  ];
  return { handlers, draw };
}
