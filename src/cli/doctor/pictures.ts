import { HOME } from '../../engine/world.ts';
import { messageOf } from '../../host-error.ts';
import type { Picture } from '../../pictures/picture.ts';
import { type Drawing, Studio } from '../../pictures/studio.ts';
import { type Finding, failure, ok } from './finding.ts';
import { inTime } from './patience.ts';

const TOPIC = 'Pictures';
/** The first picture starts two threads, which is slow on a small host. */
const PATIENCE_MS = 20_000;

export const samplePicture = (name: string): Picture => ({ kind: 'place', place: HOME, name });

/** Two that differ and have one file name, as when a player travels. */
export type Drawings = [first: Drawing, second: Drawing];

export async function checkPictures(areOn: boolean): Promise<{ finding: Finding; drawings?: Drawings }> {
  if (!areOn) return { finding: ok(TOPIC, 'PICTURES is off, so none is drawn or sent.') };
  let cause: unknown;
  const studio = new Studio((error) => {
    cause = error;
  });
  const draw = async (name: string) => (await studio.draw(samplePicture(name), name)) ?? Promise.reject(cause);
  try {
    const drawings = await inTime(PATIENCE_MS, Promise.all([draw('A test'), draw('A test, edited')]));
    return { finding: ok(TOPIC, 'They can be drawn.'), drawings };
  } catch (error) {
    const advice = 'Run "npm install" without --omit=optional, or set PICTURES=off.';
    return { finding: failure(TOPIC, `Could not draw one (${messageOf(error)}). ${advice}`) };
  } finally {
    await studio.close();
  }
}
