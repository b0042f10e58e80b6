import { type Command, switchOption } from '../src/discord/reading/command.ts';
import { fishingScreens } from '../src/discord/screens/fishing.ts';
import { cast } from '../src/engine/fishing.ts';

export const fishCommand: Command = {
  name: 'fish',
  topic: 'potions',
  screens: fishingScreens,
  options: { bait: switchOption() },
  intent: (typed) => cast({ bait: typed.getBoolean('bait') ?? false }),
};
