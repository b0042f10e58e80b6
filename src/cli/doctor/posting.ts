import type { Ask } from './asking.ts';
import type { Finding } from './finding.ts';
import type { Drawings } from './pictures.ts';
import { sampleMessage } from './sample.ts';
import { Trial } from './trial.ts';

/** Does to one message all that the bot does to its own, in five writes, which a channel takes without a wait. */
export async function* tryPosting(
  ask: Ask,
  botId: string,
  channelId: string,
  drawings: Drawings | undefined,
): AsyncGenerator<Finding> {
  const trial = new Trial(ask, channelId);
  const text = sampleMessage(botId, channelId);
  const [first, second] = drawings?.map((drawing) => sampleMessage(botId, channelId, drawing)) ?? [];
  if (first)
    yield await trial.post(
      'Post',
      first,
      'Discord takes 40 components and 4,000 characters, with emoji, a picture and a file.',
    );
  const hasUploads = trial.kept !== undefined;
  // As the bot does, when its picture is refused.
  if (!hasUploads && !trial.isStalled)
    yield await trial.post(
      'Post',
      text,
      'Discord takes 38 components and 4,000 characters, with emoji and no uploads.',
    );
  if (!trial.kept) return;

  const steps = [
    () => trial.post('Post again', (hasUploads && first) || text, 'A post that is sent twice shows once.'),
    ...(hasUploads && first && second
      ? [
          () => trial.edit('Edit', second, 'A new picture takes the place of the old one.'),
          () => trial.edit('Edit', text, 'A picture can be taken away, and leaves nothing behind.'),
          () => trial.edit('Edit', first, 'A picture can follow its words.'),
        ]
      : [() => trial.edit('Edit', text, 'The message can be edited.')]),
  ];
  for (const step of steps) if (!trial.isStalled) yield await step();
  yield await trial.delete();
}
