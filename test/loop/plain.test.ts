import { expect, it } from 'vitest';
import { plainCopy } from '../../src/loop/plain.ts';

const nested = (depth, core) => (depth === 0 ? core : [nested(depth - 1, core)]);

it('drops functions and symbols, and keeps null', () => {
  expect(plainCopy([() => {}, Symbol('x'), null])).toEqual([undefined, undefined, null]);
});

it('copies deep values, but not to any depth', () => {
  expect(plainCopy(nested(16, 1))).toEqual(nested(16, 1));
  expect(plainCopy(nested(1_000, 1)).flat(Infinity)).toEqual([expect.stringMatching(/too deep/)]);
});

it('does not take an object that comes twice for a circle', () => {
  const shared = { a: 1 };
  expect(plainCopy([shared, shared])).toEqual([{ a: 1 }, { a: 1 }]);
});
