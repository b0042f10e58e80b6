import { type Command, slash } from '../src/discord/command.ts';

export const fish = {
  definition: slash('fish', 'Cast your line').addBooleanOption((option) =>
    option.setName('bait').setDescription('Use one Magical Bait, for a 30% chance of a rare fish'),
  ),
  intent: (options) => ({ type: 'fish', bait: options.getBoolean('bait') ?? false }),
} satisfies Command;
