import { test } from 'vitest';
import { MAX_WAITING } from '../../src/discord/deciding/router.ts';
import { measuredGame, outcome } from '../support/metrics.ts';
import { lagging } from '../support/slow.ts';

test('a flood is told apart from the answers, which share batches', async () => {
  const lag = { ms: 0 };
  const { game, ada, shows } = await measuredGame({}, lagging(lag));
  await game.give(ada, { location: 'taal-lake' });
  lag.ms = 700;
  const casts = Array.from({ length: MAX_WAITING + 3 }, () => ada.type('fish'));
  await casts.at(-1);
  lag.ms = 0;
  await Promise.all(casts);
  await shows({
    [outcome('flood')]: 3,
    [outcome('answered')]: MAX_WAITING,
    'store_batch_size_sum{kind="write"}': MAX_WAITING + 1,
  });
});
