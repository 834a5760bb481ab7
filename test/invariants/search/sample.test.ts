import fc from 'fast-check';
import { expect, it } from 'vitest';
import { freshSeed, sample } from '../../../src/invariants/search/sample.ts';

const sorted = (list) => list.toSorted((a, b) => a - b);
const numbers = (seed, runs) => [
  ...sample(fc.noBias(fc.maxSafeNat()), { seed, runs, size: (n) => n }),
];

it.each([0, 1, 250, 251, 600])('makes %i cases', (runs) => {
  expect(numbers(1, runs)).toHaveLength(runs);
});

it('makes the smallest of a batch first, and no batch twice', () => {
  const all = numbers(1, 3_000);
  expect(all.slice(0, 20)).toEqual(sorted(all.slice(0, 20)));
  expect(all).not.toEqual(sorted(all));
  expect(new Set(all).size).toBe(3_000);
});

it('begins a long search as it does a short one with that seed', () => {
  expect(numbers(1, 4_000).slice(0, 20)).toEqual(numbers(1, 2_000).slice(0, 20));
  expect(numbers(2, 20)).not.toEqual(numbers(1, 20));
});

it('makes fresh seeds that are whole numbers', () => {
  const seeds = Array.from({ length: 5 }, freshSeed);
  expect(seeds.every((seed) => Number.isInteger(seed) && seed >= 0 && seed < 2 ** 31)).toBe(true);
  expect(new Set(seeds).size).toBeGreaterThan(1);
});
