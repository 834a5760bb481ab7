import { expect, test } from 'vitest';
import { trainCartPole } from '../../src/gym/training/cart-pole.ts';
import { trainCorridor, trainFrozenLake } from '../../src/gym/training/tabular.ts';
import { seed } from '../support/seed.ts';

const over20Seeds = (train) => Array.from({ length: 20 }, (_, i) => train({ seed: seed + i }));

test.each([{}, { length: 2 }, { length: 60 }, { slip: 0.2 }, { slip: 1 }])(
  'the corridor %o is solved under 20 of 20 seeds',
  (shape) => {
    for (const { learned, optimum } of over20Seeds((run) => trainCorridor({ ...run, ...shape }))) {
      expect(learned).toEqual(optimum);
    }
  },
);

// These two keep some luck to the end, so a single seed may fall short.
test.each([trainFrozenLake, trainCartPole])('%o gets within a twentieth in the median', (train) => {
  const shares = over20Seeds(train).map(({ learned, optimum }) => learned.return / optimum.return);
  expect(shares.sort((a, b) => a - b)[10]).toBeGreaterThan(0.95);
});
