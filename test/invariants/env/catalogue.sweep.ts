import { checkEnv } from 'looplab/invariants';
import { expect, test } from 'vitest';
import { seed } from '../../support/seed.ts';
import { correct } from './correct.ts';
import { flawed } from './flawed.ts';
import { corridorWith } from './parts.ts';

async function seedsWithout(verdict, seeds, check) {
  const missed = [];
  for (let one = seed; one < seed + seeds; one++) {
    if ((await check(one)).verdict !== verdict) missed.push(one);
  }
  return missed;
}

// `only` changes no script. It just lets the search stop at the catch.
test.each(flawed)('caught under 100 of 100 seeds: $name', async ({ id, parts, rules }) => {
  const check = (seed) => checkEnv(corridorWith(parts), { seed, rules, only: [id] });
  expect(await seedsWithout('violated', 100, check)).toEqual([]);
});

test.each(correct)('passed under 10 of 10 seeds: $name', async ({ make }) => {
  expect(await seedsWithout('holds', 10, (seed) => checkEnv(make, { seed }))).toEqual([]);
});
