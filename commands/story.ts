import { type Command, nameOption, slash } from '../src/discord/command.ts';
import { storyStatus } from '../src/discord/screens/story-list.ts';
import { resolveName } from '../src/discord/typed.ts';
import { modeSchema } from '../src/engine/story/progress.ts';

export const story = {
  definition: slash('story', 'Read a branching story while your friends watch and vote')
    .addStringOption(nameOption('story', 'Which one; leave it out to resume, or to see the list'))
    .addStringOption((option) =>
      option
        .setName('mode')
        .setDescription('Who decides')
        .addChoices(
          { name: 'reader: friends vote, you decide', value: 'reader' },
          { name: 'party: the majority decides', value: 'party' },
          { name: 'private: read alone', value: 'private' },
        ),
    ),
  intent(options, { stories }) {
    const typed = options.getString('story');
    const mode = modeSchema.safeParse(options.getString('mode')).data ?? null;
    const read = (story: string | null) => ({ type: 'read', story, mode }) as const;
    return typed ? resolveName(typed, stories.all, ({ id }) => read(id)) : read(null);
  },
  suggest: (scene) => scene.content.stories.all.map((story) => ({ ...story, note: storyStatus(scene, story) })),
} satisfies Command;
