import { type Command, nameOption, slash } from '../src/discord/command.ts';
import { resolveName } from '../src/discord/typed.ts';

export const travel = {
  definition: slash('travel', 'Teleport somewhere, for free').addStringOption(nameOption('place', 'Where to go')),
  intent(options, { places }) {
    const typed = options.getString('place');
    return typed ? resolveName(typed, places.all, ({ id }) => ({ type: 'travel', place: id })) : { type: 'menu' };
  },
  suggest: ({ player, content }) =>
    content.places.all.map((place) => ({
      ...place,
      note: place.id === player.location ? 'you are here' : place.activity,
    })),
} satisfies Command;
