import { lookUp } from '../../../engine/core/goods.ts';
import { casebookOf } from '../../../engine/mystery/casebooks.ts';
import type { Scene } from '../../kit/screen.ts';
import { details } from '../../kit/screen.ts';
import { titled } from '../../kit/text.ts';

/** The journal's lines. A crime that they have yet to meet is only counted, so that it stays a surprise. */
export function casebookEntries({ player, content, records, t }: Scene): string[] {
  const { crimes, asAccomplice } = casebookOf(player.id, records);
  const met = content.crimes.all.flatMap((crime) => {
    const entry = lookUp(crimes, crime.id);
    return entry ? { crime, ...entry } : [];
  });
  const solved = met.filter(({ won }) => won > 0).length;
  return [
    t(met.length > 0 ? 'casebook' : 'casebook.empty', { solved, total: content.crimes.all.length }),
    ...(asAccomplice.played > 0 ? [t('casebook.accomplice', asAccomplice)] : []),
    ...met.map(({ crime, played, won, fewest }) =>
      details(
        `**${titled(crime)}**`,
        t('casebook.crime', { played, won }),
        fewest !== null && t('casebook.fewest', { fewest }),
      ),
    ),
  ];
}
