import { expect, it } from 'vitest';
import { plainCopy } from '../../src/loop/plain.ts';

const nested = (depth, core) => (depth === 0 ? core : [nested(depth - 1, core)]);

it('drops functions and symbols, and keeps null', () => {
  expect(plainCopy([() => {}, Symbol('x'), null])).toEqual([undefined, undefined, null]);
});

it('copies 64 levels, and no more', () => {
  expect(plainCopy(nested(64, 1))).toEqual(nested(64, 1));
  expect(plainCopy(nested(65, 1))).toEqual(nested(64, '[nested too deeply]'));
});

it('does not take an object that comes twice for a circle', () => {
  const shared = { a: 1 };
  expect(plainCopy([shared, shared])).toEqual([{ a: 1 }, { a: 1 }]);
});
