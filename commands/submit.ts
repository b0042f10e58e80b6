import { type Command, fileOption } from '../src/discord/reading/command.ts';
import { Pending } from '../src/discord/reading/pending.ts';
import { intentFor, submitScreens } from '../src/discord/screens/story/submitting.ts';
import { shelfOpenTo } from '../src/engine/story/shelf/submitting.ts';

export const submitCommand: Command = {
  name: 'submit',
  topic: 'writing',
  needsServer: true,
  isPrivate: true,
  screens: submitScreens,
  options: { file: fileOption() },
  intent: (typed) =>
    new Pending(async ({ consult, receive }) => {
      const shelf = await consult((scene) => shelfOpenTo(scene.player.id, scene));
      return typeof shelf === 'string' ? intentFor(await receive(typed.getAttachment('file'))) : shelf;
    }),
};
