import { describe, expect, test } from 'vitest';
import { Languages } from '../../src/content/translation/languages.ts';
import { loadWords } from '../../src/content/words.ts';
import { Typed } from '../../src/discord/reading/options.ts';
import { Pending } from '../../src/discord/reading/pending.ts';
import { registry, saveWith } from '../engine/context.ts';
import { cachedContent } from '../support/cache.ts';

/* What people type, against the shipped names, since those are what slang collides with. */

const english = { t: loadWords(), content: await cachedContent() };
const languages = new Languages(english, expect.unreachable);
const newcomer = saveWith();
const veteran = saveWith({ bag: Object.fromEntries(english.content.items.all.map(({ id }) => [id, 1])) });

/** The action that a command comes to, or undefined if the player is asked. */
async function actionOf(command, values, locale, player) {
  const { content, t } = languages.get(locale);
  const options = Object.entries(values).map(([name, value]) => ({ name, value }));
  const typed = new Typed({ options, resolved: { users: { bob: { id: 'bob' } } } });
  const asked = registry.commands.get(command).intent(typed, content, t);
  const intent = asked instanceof Pending ? await asked.resolve({ consult: (work) => work({ player }) }) : asked;
  return typeof intent === 'function' ? undefined : intent;
}

async function askedFor(get, locale, player) {
  const offer = await actionOf('trade', { friend: 'bob', give: '100', get }, locale, player);
  return offer && `${offer.getQuantity} ${offer.get}`;
}

const TYPINGS = {
  'en-US': {
    understood: {
      '2kcoins': '2000 coins',
      '1.5kcoins': '1500 coins',
      '100 gold coins': '100 coins',
      'a hundred coins': '100 coins',
      'one thousand two hundred and fifty': '1250 coins',
      'twenty-one tuna': '21 tuna',
      'a dozen tuna': '12 tuna',
      tunax3: '3 tuna',
      '3xtuna': '3 tuna',
      '2koi': '2 cloud-koi',
      '2kite': '2 kite-ray',
      '2 anchovies': '2 anchovy',
      '2 potions of fire': '2 fire-chakra-potion',
      '5 grandmother': '5 grandmother-spots',
    },
    asked: [
      ...['5 grand', 'a grand', '10 gran', '500g', '50 bucks', '1mil', 'half a mil', '2kk', '2kkcoins', 'k', '$100'],
      ...['two fifty', 'two dozen tuna', 'half a dozen tuna', 'a couple tuna', 'dos tuna', 'any rare', 'the', 'rod'],
    ],
    allCommon: ['everything', 'all the fish', 'all fishes', 'all commons'],
  },
  'es-ES': {
    understood: {
      mil: '1000 coins',
      '2milmonedas': '2000 coins',
      'dos mil quinientas monedas': '2500 coins',
      'veintiún atunes': '21 tuna',
      'treinta y dos sardinas': '32 sardines',
      tresatunes: '3 tuna',
      '3 peces loro': '3 parrotfish',
      '2 pociones del fuego': '2 fire-chakra-potion',
      '2 tés': '2 wits-tea',
    },
    asked: ['5 grandes', '5 lucas', 'un millón', 'un par de atunes', 'unos atunes', '3 pescados', 'nada', 'sin', 'de'],
    allCommon: ['todo', 'todos los peces', 'todo el pescado', 'todos los comunes'],
  },
  'pt-BR': {
    understood: {
      '2kmoedas': '2000 coins',
      'mil e quinhentas moedas': '1500 coins',
      'cento e vinte e um atuns': '121 tuna',
      '2 dos atuns': '2 tuna',
      '3 poções de fogo': '3 fire-chakra-potion',
      '2 pocoes do avatar': '2 ymirs-avatar-potion',
      '3 peixes-leões': '3 lionfish',
      '4 camarões': '4 cave-shrimp',
      '2 vinagres admiráveis': '2 wondrous-vinegar',
      '2 chás': '2 wits-tea',
    },
    asked: ['5 contos', '100 reais', 'uma grana', 'um milhão', 'meia dúzia de atuns', 'umas sardinhas', 'de graça'],
    allCommon: ['tudo', 'todo peixe', 'peixe comum', 'todos os comuns'],
  },
};

describe.each(Object.entries(TYPINGS))('in %s', (locale, { understood, asked, allCommon }) => {
  test.each(Object.entries(understood))('%j is %s', async (text, meant) => {
    expect(await askedFor(text, locale, veteran)).toBe(meant);
  });

  test.each(asked)('%j makes no offer and no sale, whatever the player has met', async (text) => {
    for (const player of [newcomer, veteran]) {
      expect(await askedFor(text, locale, player)).toBeUndefined();
      expect(await actionOf('sell', { item: text }, locale, player)).toBeUndefined();
    }
  });

  test.each(allCommon)('%j sells the common fish', async (item) => {
    expect(await actionOf('sell', { item }, locale, veteran)).toEqual({ type: 'sellCommon' });
  });

  test('a newcomer can ask for any item by its full name', async () => {
    for (const { id, name } of languages.get(locale).content.items.all)
      expect(await askedFor(`2 ${name}`, locale, newcomer)).toBe(`2 ${id}`);
  });
});

test.each(['5 long', '2koi', '5 spots', '10 sail', '1 comet'])('%j picks no species for a newcomer', async (text) => {
  expect(await askedFor(text, 'en-US', newcomer)).toBeUndefined();
});
