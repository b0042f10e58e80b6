import { dailyView } from '../src/discord/kit/links.ts';
import { type Command, nameOption, textOption } from '../src/discord/reading/command.ts';
import { Pending } from '../src/discord/reading/pending.ts';
import { resolveName } from '../src/discord/reading/typed.ts';
import { serialScreens } from '../src/discord/screens/serial/serial.ts';
import { storiesHere } from '../src/discord/screens/story/list.ts';
import { storyScreens } from '../src/discord/screens/story/reading.ts';
import { modeSchema } from '../src/engine/story/progress.ts';
import { read } from '../src/engine/story/resuming.ts';

export const storyCommand: Command = {
  name: 'story',
  topic: 'together',
  screens: [...storyScreens, ...serialScreens],
  options: { story: nameOption(), mode: textOption(...modeSchema.options, 'daily') },
  intent(typed) {
    const name = typed.getString('story');
    const mode = modeSchema.safeParse(typed.getString('mode')).data ?? null;
    const open = (story: string | null) =>
      typed.getString('mode') === 'daily'
        ? dailyView({ story })
        : read({ story, mode, showsEnding: story !== null && mode === null });
    if (!name) return open(null);
    return new Pending(({ consult }) =>
      consult((scene) => resolveName(name, storiesHere(scene), ({ id }) => open(id))),
    );
  },
  suggest: storiesHere,
};
