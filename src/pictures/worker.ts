import { parentPort, workerData } from 'node:worker_threads';
import { GlobalFonts } from '@napi-rs/canvas';
import { giveWay } from '../threads.ts';
import type { Art } from './art.ts';
import { draw } from './easel.ts';
import type { Picture } from './picture.ts';

function answer(art: Art, picture: Picture): void {
  try {
    parentPort?.postMessage(draw(art, picture));
  } catch (error) {
    parentPort?.postMessage(error);
  }
}

/** Fonts belong to the process, so they would outlast the thread. */
function leave(): void {
  GlobalFonts.removeAll();
  parentPort?.close();
}

giveWay();

// A thread that is given art draws, until it is sent no picture. One that is not reads the art, hands it over and ends.
if (workerData) {
  // Skia's memory is freed between turns of the event loop, and a run of messages would all be handled in one.
  parentPort?.on('message', (picture) => setImmediate(picture ? answer : leave, workerData, picture));
} else {
  const { loadArt } = await import('./art.ts');
  parentPort?.postMessage(loadArt());
}
