import { actionType } from '../../engine/core/action.ts';
import type { EventOf } from '../../engine/core/rule.ts';
import { dataOf, eraseData, saveBegunSince, unreadableSaveOf } from '../../engine/data.ts';
import { after, explaining, showing } from '../kit/handlers.ts';
import { cancel, menuView, PLACES, privacyView } from '../kit/links.ts';
import { button, lines, phrase, type Scene, type Screen } from '../kit/screen.ts';

export const exportView = actionType('exportData', {});
export const confirmEraseView = actionType('confirmErase', {});

const ALWAYS = { access: 'always' } as const;
export const EXPORT = button(phrase('data-export'), exportView(), '📄');
export const DELETE = button(phrase('data-delete'), confirmEraseView(), '🗑️');

const privacy = ({ t }: Scene): Screen => ({
  audience: 'owner',
  blocks: [t('privacy-title'), t('privacy-stored'), t('privacy-use'), [EXPORT, DELETE, PLACES]],
});

/** Under the 10 MiB that Discord takes. Only story files can come to more, and each has a download of its own. */
const MOST_BYTES = 10_000_000;
const STORY_FIELDS = new Set(['submittedSources', 'submittedTexts']);

function exported(scene: Scene): Screen {
  const { player, t } = scene;
  const { data, isEmpty, isComplete } = dataOf(player.id, scene);
  const whole = JSON.stringify(data, null, 2);
  const fits = Buffer.byteLength(whole) <= MOST_BYTES;
  const contents = fits
    ? whole
    : JSON.stringify(data, (name, value) => (STORY_FIELDS.has(name) ? undefined : value), 2);
  const summary = fits ? t(isEmpty ? 'export-empty' : 'export-whole') : t('export-without-stories');
  return {
    audience: 'owner',
    blocks: [
      lines(t('export-title'), isComplete ? summary : t('data-beyond-reach')),
      { file: 'geffen-save.json', contents },
      [PLACES],
    ],
  };
}

const confirmErase = ({ player, records, t }: Scene): Screen => ({
  audience: 'owner',
  blocks: [
    unreadableSaveOf(player.id, records) ? t('erase-confirm-damaged') : t('erase-confirm', { coins: player.coins }),
    [
      button(t('erase-confirm.button'), eraseData({ createdAt: player.createdAt }), undefined, 'danger'),
      cancel(menuView()),
    ],
    [EXPORT, PLACES],
  ],
});

const erased = ({ t }: Scene, { kept, isComplete }: EventOf<typeof eraseData>): Screen => ({
  audience: 'owner',
  blocks: [
    lines(
      t(isComplete && kept.length === 0 ? 'erased' : 'erased-game'),
      !isComplete && t('data-beyond-reach'),
      ...kept.map((kind) => t('erased-kept', { kind })),
    ),
    [PLACES],
  ],
});

export const dataScreens = [
  showing(privacyView, privacy, ALWAYS),
  showing(exportView, exported, ALWAYS),
  showing(confirmEraseView, confirmErase, ALWAYS),
  after(eraseData, erased, ALWAYS),
  explaining(saveBegunSince, confirmErase),
];
