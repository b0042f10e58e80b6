import { rested } from '../../engine/character/sheet.ts';
import type { Scene, Screen } from '../screen.ts';
import { PLACES } from './parts.ts';

export function exportData({ player, now }: Scene): Screen {
  const stories = Object.entries(player.stories).map(([id, progress]) => [
    id,
    { ...progress, flags: Object.fromEntries(progress.flags.map((flag) => [flag, true])), finished: !!progress.ending },
  ]);
  const contents = JSON.stringify(
    { ...player, character: player.character && rested(player.character, now), stories: Object.fromEntries(stories) },
    null,
    2,
  );
  return {
    audience: 'owner',
    blocks: ['## 📄 Your data\nThis is everything stored about you.', { file: 'geffen-save.json', contents }, [PLACES]],
  };
}
