import { z } from 'zod';
import type { Translate } from '../../../content/words.ts';
import { type Arguments, actionType } from '../../../engine/core/action.ts';
import { plain } from '../../../engine/core/markdown.ts';
import { outdated, refuse } from '../../../engine/core/refusal.ts';
import { nameIn } from '../../../engine/leaderboard.ts';
import { nameplatesOf, players } from '../../../engine/saves/players.ts';
import { managedServer, pickedField, setMeasure } from '../../../engine/server/managing.ts';
import {
  MEASURES,
  type Measure,
  measuresOn,
  membersIn,
  type ServerSettings,
  settingsOf,
} from '../../../engine/server/settings.ts';
import { after, showing } from '../../kit/handlers.ts';
import { paged, pageField } from '../../kit/links.ts';
import { mention } from '../../kit/people.ts';
import { button, DIVIDER, details, lines, phrase, type Scene, type Screen } from '../../kit/screen.ts';
import { boardOf, fishMenu, otherGeneralBoards, topOf } from '../leaderboard.ts';
import { MANAGERS, subpage } from './frame.ts';

export const membersView = actionType('members', { page: pageField });
const boardView = actionType('pickFromBoard', { board: z.string(), page: pageField });
export const memberView = actionType('member', { picked: pickedField });

const PAGE_SIZE = 10;
const MEMBERS = button(phrase('server-members'), membersView({ page: 0 }), '👥');

/** A button for each, by the name that they last had here, so that somebody who has left can be picked too. */
function memberButtons(userIds: string[], scene: Scene, note: (userId: string, index: number) => string) {
  const plates = nameplatesOf(managedServer(scene), userIds, scene.records);
  return userIds.map((userId, index) => {
    const name = plates.get(userId)?.name;
    return button(details(name ?? userId, note(userId, index)), memberView({ picked: [userId] }));
  });
}

function members(scene: Scene, { page }: Arguments<typeof membersView.fields>): Screen {
  const { t } = scene;
  const settings = settingsOf(scene);
  const { shown, turn } = paged(membersIn(settings), PAGE_SIZE, page, (to) => membersView({ page: to }));
  const applied = (userId: string) =>
    details(...measuresOn(userId, settings).map((measure) => t('measure', { measure })));
  return subpage(
    [
      t('members-title'),
      { pick: 'user', label: t('members-title.pick'), action: memberView({ picked: [] }) },
      [button(t('members-title.from-board'), boardView({ board: 'coins', page: 0 }), '🏆')],
      DIVIDER,
      t('server-measures', { count: membersIn(settings).length }),
      memberButtons(shown, scene, applied),
    ],
    ...turn,
  );
}

function fromBoard(scene: Scene, args: Arguments<typeof boardView.fields>): Screen {
  const { t } = scene;
  const board = boardOf(args.board, scene);
  const leaders = topOf(board.id, managedServer(scene), scene);
  const { shown, turn } = paged(leaders, PAGE_SIZE, args.page, (page) => boardView({ board: board.id, page }));
  const open = (id: string) => boardView({ board: id, page: 0 });
  return subpage(
    [
      lines(`## 🏆 ${board.name}`, t(shown.length > 0 ? 'members-board' : 'board-empty')),
      memberButtons(
        shown.map(({ userId }) => userId),
        scene,
        (_userId, index) => board.format(shown[index]?.score ?? 0),
      ),
      DIVIDER,
      otherGeneralBoards(board, open, scene),
      fishMenu(board, open, scene),
    ],
    ...turn,
    MEMBERS,
  );
}

function measureBlocks(measure: Measure, member: string, isOn: boolean, t: Translate): Screen['blocks'] {
  const change = setMeasure({ member, measure, isOn: !isOn });
  return isOn
    ? [t('measure-on', { measure }), [button(t('measure-on.button', { measure }), change, undefined, 'success')]]
    : [t('measure-off', { measure }), [button(t('measure-off.button', { measure }), change, undefined, 'danger')]];
}

function member(scene: Scene, userId: string, settings: ServerSettings): Screen {
  const { serverId, records, t } = scene;
  // Nothing is told of somebody who plays only in other servers.
  const save = records.getReadable(players, [userId]).find(({ servers }) => servers.some(({ id }) => id === serverId));
  const name = !scene.hidesNames && nameIn(serverId, save);
  // Never masked, since a manager must see a name in order to judge it.
  const character = !scene.hidesNames && save?.character?.name;
  return subpage(
    [
      lines(
        name && `## ${plain(name)}`,
        details(mention(userId), character && t('member-character', { name: plain(character) })),
      ),
      ...MEASURES.flatMap((measure) => measureBlocks(measure, userId, settings[measure].includes(userId), t)),
      DIVIDER,
      t('member-scope'),
    ],
    MEMBERS,
  );
}

export const memberScreens = [
  showing(membersView, members, MANAGERS),
  showing(boardView, fromBoard, MANAGERS),
  showing(
    memberView,
    (scene, { picked }) => member(scene, picked[0] ?? refuse(outdated()), settingsOf(scene)),
    MANAGERS,
  ),
  after(setMeasure, (scene, event) => member(scene, event.member, event.settings), MANAGERS),
];
