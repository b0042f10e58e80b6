/** @import { Choice } from './line.js' */
import { byId, notify } from './dom.js';
import { t } from './words.js';

const LIMIT_MB = 10;

/** Opens the browser's file chooser. Nothing is called if the player cancels. @param {(choice: Choice) => void} attach */
export function chooseFile(attach) {
  const input = /** @type {HTMLInputElement} */ (byId('chooser'));
  input.onchange = () => {
    const file = input.files?.[0];
    // Otherwise the same file, once edited, could not be chosen again.
    input.value = '';
    if (!file) return;
    const { name, size } = file;
    if (size > LIMIT_MB * 1024 * 1024)
      return notify(t('playground-file.too-large', { file: name, megabytes: LIMIT_MB }));
    const reader = new FileReader();
    reader.onerror = () => notify(t('playground-file.unreadable', { file: name }));
    reader.onload = () => {
      notify('');
      // On the line, a colon could be taken for the start of another option.
      attach({ name: name.replaceAll(':', '_'), value: { name, base64: `${reader.result}`.split(',')[1] ?? '' } });
    };
    reader.readAsDataURL(file);
  };
  input.click();
}
