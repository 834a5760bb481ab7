import { describe, expect, it } from 'vitest';
import { copyOf, digestOf, hasNaN, typeOf } from '../../../src/invariants/env/player/values.ts';

const nested = (depth, core) => (depth === 0 ? core : [nested(depth - 1, core)]);

function circle(fields) {
  const self = { ...fields };
  return Object.assign(self, { self });
}

it('tells apart null, promises and each kind of array', () => {
  const values = [1, undefined, null, [], new Float32Array(), Promise.resolve(), {}];
  expect(values.map(typeOf)).toEqual([
    'number',
    'undefined',
    'null',
    'array',
    'Float32Array',
    'promise',
    'object',
  ]);
});

describe('a digest', () => {
  const long = (at) => Array(50).fill(0).with(at, 1);
  const different = () => [
    ...[
      1,
      '1',
      null,
      'null',
      undefined,
      [],
      [1],
      [[1]],
      [1, 2],
      [2, 1],
      [12],
      long(0),
      long(48),
      long(49),
    ],
    ...[
      { a: 1 },
      { a: 2 },
      { b: 1 },
      { 0: 1 },
      new Map([[1, 23]]),
      new Map([[12, 3]]),
      new Set([1]),
      new Set([2]),
    ],
    ...[
      Uint8Array.of(1),
      Int8Array.of(1),
      Uint8Array.of(1, 0),
      Uint8Array.of(0, 1),
      Uint8Array.of(2),
    ],
    ...[circle({ a: 1 }), circle({ a: 2 }), nested(6, 1), nested(6, 2)],
  ];

  it('differs for different values, and is the same for their copies', () => {
    const digests = different().map((value) => digestOf(value));
    expect(new Set(digests).size).toBe(digests.length);
    expect(different().map((value) => digestOf(value))).toEqual(digests);
  });

  it.each([
    ['the order of keys', { a: 1, b: 2 }, { b: 2, a: 1 }],
    ['the rest of a buffer', Uint8Array.of(9, 1, 9).subarray(1, 2), Uint8Array.of(1)],
    ['what lies very deep', nested(100, 1), nested(100, 2)],
  ])('ignores %s', (_what, one, other) => expect(digestOf(one)).toBe(digestOf(other)));

  it('stays short for a large value, and stops at a circle', () => {
    expect(digestOf(Array(1_000).fill(1)).length).toBeLessThan(200);
    expect(digestOf(circle({}))).toBe('{"self":…}');
  });
});

it('finds a NaN wherever it is', () => {
  const tainted = [
    NaN,
    [1, NaN],
    { a: { b: NaN } },
    new Map([[1, NaN]]),
    Float32Array.of(1, NaN),
    nested(6, NaN),
  ];
  const clean = [
    1,
    'NaN',
    null,
    [1],
    Float64Array.of(1),
    Int8Array.of(1),
    new DataView(new ArrayBuffer(1)),
    circle({}),
    nested(100, NaN),
  ];
  expect(tainted.filter((value) => !hasNaN(value))).toEqual([]);
  expect(clean.filter((value) => hasNaN(value))).toEqual([]);
});

it('copies lists and plain objects all the way down, and nothing else', () => {
  const action = { list: [Float32Array.of(1)], none: null, date: new Date(0) };
  const copy = copyOf(action);
  expect(copy).toEqual(action);
  copy.list[0].fill(2);
  expect(action.list[0][0]).toBe(1);
  expect(copy.date).toBe(action.date);
});
