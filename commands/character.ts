import { type Command, slash } from '../src/discord/command.ts';
import { MAX_NAME_LETTERS } from '../src/engine/character/care.ts';

export const character = {
  definition: slash('character', 'Create your character, or see how it is doing').addStringOption((option) =>
    option.setName('name').setDescription(`Create or rename it; up to ${MAX_NAME_LETTERS} letters`),
  ),
  intent(options) {
    const name = options.getString('name');
    return name === null ? { type: 'status' } : { type: 'name', name };
  },
} satisfies Command;
