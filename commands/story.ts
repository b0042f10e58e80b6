import { type Command, nameOption, textOption } from '../src/discord/reading/command.ts';
import { Pending } from '../src/discord/reading/pending.ts';
import { resolveName } from '../src/discord/reading/typed.ts';
import { storiesHere } from '../src/discord/screens/story/list.ts';
import { storyScreens } from '../src/discord/screens/story/reading.ts';
import { modeSchema } from '../src/engine/story/progress.ts';
import { read } from '../src/engine/story/resuming.ts';

export const storyCommand: Command = {
  name: 'story',
  topic: 'stories',
  screens: storyScreens,
  options: { story: nameOption(), mode: textOption(...modeSchema.options) },
  intent(typed) {
    const name = typed.getString('story');
    const mode = modeSchema.safeParse(typed.getString('mode')).data ?? null;
    if (!name) return read({ story: null, mode, showsEnding: false });
    return new Pending(({ consult }) =>
      consult((scene) =>
        resolveName(name, storiesHere(scene), ({ id }) => read({ story: id, mode, showsEnding: mode === null })),
      ),
    );
  },
  suggest: storiesHere,
};
