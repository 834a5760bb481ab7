import { assertEnv, checkEnv } from 'looplab/invariants';
import { expect, test } from 'vitest';
import { seed } from '../../support/seed.ts';
import { correct } from './correct.ts';
import { flawed } from './flawed.ts';
import { corridorWith } from './parts.ts';

test.each(flawed)('caught under 100 of 100 seeds: $name', async ({ id, cause, parts, rules }) => {
  for (let one = seed; one < seed + 100; one++) {
    // `only` changes no script. It just lets the search stop at the catch.
    const { invariants } = await checkEnv(corridorWith(parts), { seed: one, rules, only: [id] });
    expect(invariants[0].counterexample?.message, `seed ${one}`).toContain(cause);
  }
});

test.each(correct)('passed under 10 of 10 seeds: $name', async ({ make }) => {
  for (let one = seed; one < seed + 10; one++) await assertEnv(make, { seed: one });
});
