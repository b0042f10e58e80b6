import { actionType } from '../../engine/core/action.ts';
import { dataOf, eraseData, saveBegunSince } from '../../engine/data.ts';
import { after, explaining, showing } from '../kit/handlers.ts';
import { cancel, menuView, PLACES, privacyView } from '../kit/links.ts';
import { button, lines, phrase, type Scene, type Screen } from '../kit/screen.ts';

export const exportView = actionType('exportData', {});
export const confirmEraseView = actionType('confirmErase', {});

const ALWAYS = { access: 'always' } as const;
const EXPORT = button(phrase('data-export'), exportView(), '📄');

const privacy = ({ t }: Scene): Screen => ({
  audience: 'owner',
  blocks: [
    t('privacy-title'),
    t('privacy-stored'),
    t('privacy-use'),
    [EXPORT, button(t('data-delete'), confirmEraseView(), '🗑️'), PLACES],
  ],
});

function exported(scene: Scene): Screen {
  const { player, t } = scene;
  const { data, isEmpty, isComplete } = dataOf(player.id, scene);
  const summary = t(isEmpty ? 'export-empty' : 'export-whole');
  return {
    audience: 'owner',
    blocks: [
      lines(t('export-title'), isComplete ? summary : t('data-beyond-reach')),
      { file: 'geffen-save.json', contents: JSON.stringify(data, null, 2) },
      [PLACES],
    ],
  };
}

const confirmErase = ({ player, t }: Scene): Screen => ({
  audience: 'owner',
  blocks: [
    t('erase-confirm', { coins: player.coins }),
    [
      button(t('erase-confirm.button'), eraseData({ createdAt: player.createdAt }), undefined, 'danger'),
      cancel(menuView()),
    ],
    [EXPORT, PLACES],
  ],
});

export const dataScreens = [
  showing(privacyView, privacy, ALWAYS),
  showing(exportView, exported, ALWAYS),
  showing(confirmEraseView, confirmErase, ALWAYS),
  after(
    eraseData,
    ({ t }, { isComplete }) => ({
      audience: 'owner',
      blocks: [t(isComplete ? 'erased' : 'erased-in-part'), [PLACES]],
    }),
    ALWAYS,
  ),
  explaining(saveBegunSince, confirmErase),
];
