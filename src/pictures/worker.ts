import { parentPort } from 'node:worker_threads';
import { Easel } from './easel.ts';
import type { Picture } from './picture.ts';
import type { Answer } from './studio.ts';

const easel = new Easel();

function answer(picture: Picture): Answer {
  try {
    return { bytes: easel.draw(picture) };
  } catch (error) {
    return { error };
  }
}

parentPort?.on('message', (picture: Picture) => parentPort?.postMessage(answer(picture)));
