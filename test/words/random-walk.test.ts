import { expect, onTestFinished, test } from 'vitest';
import { piecesFor } from '../../src/content/translation/status.ts';
import { loadWords } from '../../src/content/words.ts';
import { packagePath } from '../../src/paths.ts';
import { startGame } from '../support/game.ts';
import { randomWalk } from '../support/walk.ts';

test.each(['es-ES', 'pt-BR'])(
  'a random walk in %s shows English only for what is not yet translated',
  async (locale) => {
    const game = await startGame({ TRADE_MIN_AGE_HOURS: '0' }, undefined, packagePath('content'));
    onTestFinished(game.stop);
    const en = game.languages.get('en-US');
    const folder = game.languages.folderFor(locale);
    const missing = piecesFor(folder).filter(({ standing }) => standing === 'missing');
    const fellBack = new Set();
    const noting = (id, values) => {
      // English words for amounts are read on purpose.
      if (!id.startsWith('amount-words') && !missing.some(({ place }) => place.endsWith(`.ftl/${id}`)))
        fellBack.add(id);
      return en.t(id, values);
    };
    game.languages.get(locale).t = loadWords(folder, { locale, fallback: noting });
    const where = { guildId: '900000000000000001', locale, guildLocale: locale };
    const { person } = game;
    game.person = (name, more) => person(name, { ...where, ...more });
    const ids = ['items', 'places', 'gear', 'sites', 'encounters'].flatMap((kind) =>
      game.content[kind].all.map(({ id }) => id),
    );
    const rawId = new RegExp(`undefined|NaN|\\[object|⚠️|[{}]|${ids.filter((id) => id.includes('-')).join('|')}`);
    for await (const { answer } of randomWalk(game, game.person(), 'Bob', undefined, 450)) {
      expect(answer.calls).toBe(1);
      expect([answer.text, ...answer.labels, ...answer.options.map(({ label }) => label)].join('\n')).not.toMatch(
        rawId,
      );
    }
    expect([...fellBack, ...game.logs]).toEqual([]);
  },
);
