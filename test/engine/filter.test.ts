import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { blockedWordIn } from '../../src/engine/moderation/filter.ts';
import { defaultSettings } from '../../src/engine/server/settings.ts';

const listed = (text) => text.split(/,\s+/);
const stopped = (texts, blockedWords = []) => {
  const records = { peek: () => ({ ...defaultSettings('1'), blockedWords }) };
  return texts.filter((text) => blockedWordIn(text, { serverId: '1', records }));
};

const INNOCENT = {
  'English words': `assassin, cocktail, cockpit, cockatoo, peacock, shuttlecock, shiitake, class, bass, assess, titmouse,
    cumin, cucumber, grape, therapist, rapeseed, rapier, analyst, canal, snigger, niggle, arsenic, sextant, pussyfoot,
    swank, raccoon, retardant, prickly, Saturday, wristwatch, fuchsia, annals, feckless, tittering`,
  'English phrases': `a chink of light, tit for tat, the cock crowed, she will prick her finger, he cocks his head,
    spotted dick, a booby trap, a blue tit, the pen is mine, he's hit, who're you, room 455, the A55`,
  names: `Scunthorpe, Penistone, Sussex, Dickens, Dickinson, Dick Whittington, Moby-Dick, Van Dyke, Hitchcock, Cockburn,
    Cummings, Titania, Titicaca, Uranus, Nigeria, Montenegro, Matsushita, Fukuoka, Phuket, Wankel, Anushka, Assad,
    Puss in Boots, CaptainCassandra`,
  Spanish: `computadora, disputa, análisis, Analía, gato negro, oveja negra, negros, cumplir, cumpleaños, cumbia, pañal,
    años, sexto, península, un rape, por no ir, tití, cuco`,
  Portuguese: `cuscuz, análise, buraco negro, magia negra, assar, assado, assim, asse, sexta-feira, ficar, fique, faca,
    abóbora, raposa, rapaz, cume, titia, bicho, fagote`,
};

test.each(Object.entries(INNOCENT))('innocent %s pass', (_kind, text) => expect(stopped(listed(text))).toEqual([]));

test("every line of the game's own prose passes, in all its languages", () => {
  const files = readdirSync('content', { recursive: true }).filter((name) => /\.(ftl|yaml|twee)$/.test(name));
  const prose = files.flatMap((name) => readFileSync(join('content', name), 'utf8').split('\n'));
  const words = new Set(prose.flatMap((line) => line.split(/\s+/)));
  expect(words.size).toBeGreaterThan(20_000);
  // A word that is stopped alone may be innocent in its line.
  const doubtful = stopped([...words]);
  expect(stopped(prose.filter((line) => doubtful.some((word) => line.includes(word))))).toEqual([]);
});

test('curses are stopped, and so are their usual disguises', () => {
  const curses =
    listed(`FUCK, fuuuck, f*ck, ｆｕｃｋ, fu\u200bck, motherfucker, sh1t, $hit, shít, oh shit!, bullshit, shitshow,
    a$$, asshole, b1tch, dickhead, BigDickEnergy, big_dick, you prick, wanker, retarded`);
  expect(stopped(curses)).toEqual(curses);
});

test("the managers' words match whole, in any script, whatever the case or accents", () => {
  const own = ['puta', 'ano', 'que te den', 'дурак', '笨蛋', '🍆'];
  const caught = ['¡PUTA!', 'púta', 'Qué  te... den', 'ты ДУРАК', '你是笨蛋吗', 'mira🍆'];
  expect(stopped([...caught, 'computadora', 'disputa', 'año', 'que te denuncien'], own)).toEqual(caught);
});
