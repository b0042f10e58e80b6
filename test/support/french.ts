import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The beginnings of a translation, with some mistakes. */
export const FRENCH = {
  'fr/common.ftl': 'link-places = Lieux\ncoins = { $pieces } pièces\ncommand-bag = {""}\nguest-notice = { oups\n',
  'fr/items.yaml': 'tuna: { name: Thon, price: 1 }',
  'fr/stories/butler.yaml': 'title: Le Majordome\nblurb: À table.',
};

export function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}
