import { type Command, nameOption, textOption } from '../src/discord/reading/command.ts';
import { resolveName } from '../src/discord/reading/typed.ts';
import { storyStatus } from '../src/discord/screens/story/list.ts';
import { storyScreens } from '../src/discord/screens/story/reading.ts';
import { read } from '../src/engine/story/opening.ts';
import { modeSchema } from '../src/engine/story/progress.ts';

export const storyCommand: Command = {
  name: 'story',
  topic: 'stories',
  screens: storyScreens,
  options: { story: nameOption(), mode: textOption(...modeSchema.options) },
  intent(typed, { stories }) {
    const name = typed.getString('story');
    const mode = modeSchema.safeParse(typed.getString('mode')).data ?? null;
    return name ? resolveName(name, stories.all, ({ id }) => read({ story: id, mode })) : read({ story: null, mode });
  },
  suggest: (scene) => scene.content.stories.all.map((story) => ({ ...story, note: storyStatus(scene, story) })),
};
