import fc from 'fast-check';
import { Rng } from 'looplab/gym';
import { describe, expect, test } from 'vitest';
import { Pcg64 } from '../../src/gym/random/pcg64.ts';
import { seedSequence } from '../../src/gym/random/seed-sequence.ts';
import { recorded } from './recorded.ts';

const u64 = (low, high) => (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0);
const outputOf = (bits) => {
  bits.advance();
  return u64(bits.low, bits.high);
};

describe.each(recorded('rng').cases)('NumPy with seed $seed', (numpy) => {
  const drawn = (values, draw) => {
    const rng = new Rng(numpy.seed);
    return values.map((value) => draw(rng, value));
  };

  test('SeedSequence and PCG64', () => {
    const words = seedSequence(numpy.seed, 8);
    const pairs = [0, 2, 4, 6].map((i) => String(u64(words[i], words[i + 1])));
    expect(pairs).toEqual(numpy.seed_sequence_uint64);

    const bits = new Pcg64(numpy.seed);
    expect({ state: String(bits.state), inc: String(bits.increment) }).toEqual(numpy.pcg64);
    expect(numpy.raw_uint64.map(() => String(outputOf(bits)))).toEqual(numpy.raw_uint64);
  });

  test('random, integers and uniform', () => {
    expect(drawn(numpy.random, (rng) => rng.random())).toEqual(numpy.random);
    for (const { n, values } of numpy.integers) {
      expect(drawn(values, (rng) => rng.integers(0, n))).toEqual(values);
      expect(drawn(values, (rng) => rng.integers(n))).toEqual(values);
    }
    const { low, high, values } = numpy.uniform;
    expect(drawn(values, (rng) => rng.uniform(low, high))).toEqual(values);
  });

  test('mixed calls share one stream', () => {
    const call = (rng, { op, n }) => (op === 'random' ? rng.random() : rng.integers(0, n));
    expect(drawn(numpy.interleaved, call)).toEqual(numpy.interleaved.map(({ value }) => value));
  });
});

test('bigint seeds of any size, and ranges of any width, match NumPy', () => {
  for (const { seed, ranges, values } of recorded('edges').streams) {
    const rng = new Rng(BigInt(seed));
    expect(ranges.map(([low, high]) => rng.integers(low, high))).toEqual(values);
  }
});

test.each(recorded('edges').bells)('$method with seed $seed stays in step with NumPy', (numpy) => {
  const rng = new Rng(numpy.seed);
  const all = Array.from({ length: numpy.draws }, () => rng[numpy.method]());
  const ours = [
    ...all.filter((_, i) => (i + 1) % numpy.every === 0),
    Math.min(...all),
    Math.max(...all),
  ];
  [...numpy.values, numpy.min, numpy.max].forEach((value, i) => {
    expect(Math.abs(ours[i] / value - 1)).toBeLessThan(1e-13);
  });
});

describe('the limbs compute what bigints do', () => {
  const MULTIPLIER = 0x2360ed051fc65da44385df649fccf645n;
  const expectSameSteps = (bits, steps) => {
    let { state } = bits;
    for (let step = 0; step < steps; step++) {
      state = BigInt.asUintN(128, state * MULTIPLIER + bits.increment);
      const folded = BigInt.asUintN(64, state ^ (state >> 64n));
      const output = BigInt.asUintN(64, (folded | (folded << 64n)) >> (state >> 122n));
      if (outputOf(bits) !== output) expect.fail(`The output of step ${step} differs.`);
    }
    expect(bits.state).toBe(state);
  };

  test('from any seed', () => {
    fc.assert(fc.property(fc.maxSafeNat(), (seed) => expectSameSteps(new Pcg64(seed), 500)));
  });

  test('where a carry is on the edge, which seeds all but never reach', () => {
    const limb = fc.oneof(fc.constantFrom(0, 1, -1, -2, 2 ** 31 - 1, -(2 ** 31)), fc.integer());
    const limbs = ['s0', 's1', 's2', 's3', 'i0', 'i1', 'i2', 'i3'].map((name) => [name, limb]);
    const holds = (state) => expectSameSteps(Object.assign(new Pcg64(0), state), 2);
    fc.assert(fc.property(fc.record(Object.fromEntries(limbs)), holds), { numRuns: 3000 });
  });
});

test('a number and the same bigint are one seed, and no seed is a new one', () => {
  const isSame = (seed) => new Rng(seed).random() === new Rng(BigInt(seed)).random();
  fc.assert(fc.property(fc.maxSafeNat(), isSame));
  expect(new Rng().random()).not.toBe(new Rng().random());
});

test.each([-1, 0.5, NaN, Infinity, 2 ** 53, -1n, '7', true, {}, [1]])('%o is no seed', (seed) => {
  expect(() => new Rng(seed)).toThrow(/A seed must be a whole number from 0 up/);
});

test.each([
  ['integers', 3, 3],
  ['integers', 0, 1.5],
  ['integers', NaN, 2],
  ['integers', 0, 2 ** 60],
  ['uniform', 1, 0],
  ['uniform', 0, Infinity],
  ['uniform', '0', 1],
  ['normal', 0, -1],
  ['exponential', -1, undefined],
])('%s(%o, %o) is refused', (method, a, b) => {
  expect(() => new Rng(0)[method](a, b)).toThrow(/has no answer\. Give it/);
});
