import type { Illustration, Scene } from '../../kit/screen.ts';

/** The picture that a passage or an ending names, if it names one. */
export function storyPicture(id: string | undefined, { content }: Scene): Illustration | undefined {
  const picture = id === undefined ? undefined : content.pictures.find(id);
  return picture && { alt: picture.alt, of: { kind: 'scene', scene: picture.id, name: picture.name } };
}
