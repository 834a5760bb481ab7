import fc from 'fast-check';
import { expect, it } from 'vitest';
import { decode, encode, fingerprint } from '../../../src/judge/sandbox/wire.ts';
import { show } from '../../../src/text/show.ts';

it('carries any plain data across unchanged', () => {
  const data = fc.anything({
    withBigInt: true,
    withMap: true,
    withSet: true,
    withTypedArray: true,
    maxDepth: 3,
  });
  const edges = [
    [Number.NaN],
    [-0],
    [[undefined]],
    [Float32Array.of(0.1, -0)],
    [['undefined']],
    [new Map([[[1], [2]]])],
  ];
  fc.assert(
    fc.property(data, (value) => {
      expect(decode(encode(value))).toEqual(value);
    }),
    { examples: edges, numRuns: 500 },
  );
});

it('keeps a field named __proto__ as a field', () => {
  const value = decode(encode(JSON.parse('{"__proto__":{"passed":true}}')));
  expect([Object.keys(value), value.passed]).toEqual([['__proto__'], undefined]);
});

it('describes what is not data', () => {
  const loop = [() => {}, Promise.resolve(), new RangeError('far')];
  loop.push(loop);
  expect(show(decode(encode(loop)))).toBe(
    '[[a function], [a Promise], RangeError: far, [circular]]',
  );
});

it.each([
  '',
  '{}',
  '["constructor"]',
  '["Function","1"]',
  `${'["array",'.repeat(200)}1${']'.repeat(200)}`,
])('refuses %j', (text) => expect(() => decode(text)).toThrow());

it('compares data by content, but tells kinds apart', () => {
  expect(fingerprint({ a: Number.NaN, b: 1, c: undefined })).toBe(
    fingerprint({ b: 1, a: Number.NaN }),
  );
  const lookAlikes = [
    0,
    -0,
    '0',
    0n,
    null,
    undefined,
    [0],
    { 0: 0 },
    Float32Array.of(0),
    Float64Array.of(0),
  ];
  expect(new Set(lookAlikes.map(fingerprint)).size).toBe(lookAlikes.length);
});
