import type { Scene, Screen } from '../screen.ts';
import { PLACES } from './parts.ts';

export function exportData({ player }: Scene): Screen {
  const contents = JSON.stringify({ ...player, character: null, stories: {} }, null, 2);
  return {
    private: true,
    blocks: ['## 📄 Your data\nThis is everything stored about you.', { file: 'geffen-save.json', contents }, [PLACES]],
  };
}
