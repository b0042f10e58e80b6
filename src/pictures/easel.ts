import { clearAllCache, createCanvas } from '@napi-rs/canvas';
import type { Art } from './art.ts';
import { BOARD_HEIGHT } from './board/layout.ts';
import { HEIGHT, type Pen, WIDTH } from './brush.ts';
import { releaseSlices } from './fonts.ts';
import { gilt } from './frames.ts';
import { ACTIVITY_HEIGHT, drawActivity } from './kinds/activity.ts';
import { drawBoard } from './kinds/board.ts';
import { drawCatch } from './kinds/catch.ts';
import { CAULDRON_HEIGHT, drawCauldron } from './kinds/cauldron.ts';
import { drawCharacter } from './kinds/character.ts';
import { drawHomecoming, homecomingHeight } from './kinds/homecoming.ts';
import { drawJournal, journalHeight } from './kinds/journal.ts';
import { drawLegend, LEGEND_HEIGHT } from './kinds/legend.ts';
import { drawMap, mapHeight } from './kinds/map.ts';
import { drawPage, pageHeight } from './kinds/page.ts';
import { drawPath, pathHeight } from './kinds/path.ts';
import { drawPlace } from './kinds/place.ts';
import { drawPodium, podiumHeight } from './kinds/podium.ts';
import { drawPotion } from './kinds/potion.ts';
import { drawProfile, profileHeight } from './kinds/profile.ts';
import { drawScene } from './kinds/scene.ts';
import type { Picture, PictureOf } from './picture.ts';

type Kind = Picture['kind'];

interface Design<Of extends Kind> {
  paint(pen: Pen, picture: PictureOf<Of>, art: Art): void;
  height?: number | ((picture: PictureOf<Of>, art: Art) => number);
  quality?: number;
  hasOwnFrame?: boolean;
}

const WEBP_QUALITY = 78;
const DESIGNS: { [Of in Kind]: Design<Of> } = {
  activity: { paint: drawActivity, height: ACTIVITY_HEIGHT },
  // A board is large, and is uploaded again with every clue.
  board: { paint: drawBoard, height: BOARD_HEIGHT, quality: 65, hasOwnFrame: true },
  cauldron: { paint: drawCauldron, height: CAULDRON_HEIGHT },
  character: { paint: drawCharacter },
  'first-catch': { paint: drawCatch },
  homecoming: { paint: drawHomecoming, height: homecomingHeight },
  journal: { paint: drawJournal, height: journalHeight },
  legend: { paint: drawLegend, height: LEGEND_HEIGHT },
  map: { paint: drawMap, height: mapHeight },
  // A full page is tall, and mostly words.
  page: { paint: drawPage, height: pageHeight, quality: 65 },
  path: { paint: drawPath, height: pathHeight },
  place: { paint: drawPlace },
  // A full podium is tall, and mostly words.
  podium: { paint: drawPodium, height: podiumHeight, quality: 65 },
  potion: { paint: drawPotion },
  profile: { paint: drawProfile, height: profileHeight, hasOwnFrame: true },
  record: { paint: drawCatch },
  // A story's picture is uploaded again with every vote.
  scene: { paint: drawScene, quality: 60 },
};

// One canvas for everything: its pixels are outside the heap, where the collector is slow to notice them.
const canvas = createCanvas(WIDTH, 1);
const pen = canvas.getContext('2d');

/** Turns a description into a WebP file. It blocks while it works, so only the drawing thread calls it. */
export function draw<Of extends Kind>(art: Art, picture: PictureOf<Of> & { kind: Of }): Buffer {
  const { paint, height = HEIGHT, quality = WEBP_QUALITY, hasOwnFrame }: Design<Of> = DESIGNS[picture.kind];
  try {
    // Setting the height also clears the canvas.
    canvas.height = typeof height === 'number' ? height : height(picture, art);
    paint(pen, picture, art);
    if (!hasOwnFrame) gilt(pen);
    return canvas.encodeSync('webp', quality);
  } finally {
    // The pixels, and Skia's cached glyphs and shadows, would hold several megabytes and save next to no time.
    canvas.height = 1;
    releaseSlices();
    clearAllCache();
  }
}
