import { Easel } from './easel.ts';
import type { Picture } from './picture.ts';

const easel = new Easel();

/** Has nothing to do: loading this file is the preparation. */
export function prepare(): void {}

export const draw = (picture: Picture): Uint8Array => easel.draw(picture);
