import fc from 'fast-check';
import { Box, Discrete, MultiDiscrete } from 'looplab/gym';
import { expect, test } from 'vitest';
import { recorded } from './recorded.ts';

const { spaces, samples, contains } = recorded('spaces');
const ARRAYS = {
  float32: Float32Array,
  float64: Float64Array,
  int32: Int32Array,
  uint8: Uint8Array,
};
const plain = (value) => (typeof value === 'number' ? value : Array.from(value));

function build(name) {
  const { type, n, nvec, start, ...box } = spaces[name];
  if (type === 'Box') return new Box(box);
  return type === 'Discrete' ? new Discrete(n, { start }) : new MultiDiscrete(nvec, { start });
}

test.each(samples)('$space with seed $seed samples as Gymnasium does', (numpy) => {
  const space = build(numpy.space);
  space.seed(numpy.seed);
  expect(numpy.values.map((_, i) => plain(space.sample(numpy.masks?.[i])))).toEqual(numpy.values);
});

test.each(recorded('edges').boxes)('an open or whole-number Box samples alike: %#', (numpy) => {
  const space = new Box(numpy.box);
  space.seed(numpy.seed);
  expect(numpy.values.map(() => plain(space.sample()))).toEqual(numpy.values);
});

test('contains agrees with Gymnasium, except that 1.0 is 1 and true is no number', () => {
  for (const { space, value, array_dtype, result, python_only } of contains) {
    const given = array_dtype ? ARRAYS[array_dtype].from(value) : value;
    const expected = python_only ? !JSON.stringify(value).match(/true|false/) : result;
    expect(build(space).contains(given), `${space} ${JSON.stringify(value)}`).toBe(expected);
  }
});

test('every space contains its own samples', () => {
  const size = fc.integer({ min: 1, max: 2 ** 40 });
  const ordered = (number) => fc.tuple(number, number).map((pair) => pair.sort((a, b) => a - b));
  const box = (dtype, number) =>
    ordered(number)
      .filter(([low, high]) => low !== Infinity && high !== -Infinity)
      .map(([low, high]) => new Box({ low, high, shape: [2, 2], dtype }));
  const space = fc.oneof(
    fc.tuple(size, fc.integer()).map(([n, start]) => new Discrete(n, { start })),
    fc.array(size, { minLength: 1 }).map((nvec) => new MultiDiscrete(nvec)),
    box('float32', fc.float({ noNaN: true })),
    box('float64', fc.double({ noNaN: true })),
    box('int8', fc.integer({ min: -128, max: 127 })),
    box('uint8', fc.nat(255)),
  );
  const holds = (space, seed) => {
    space.seed(seed);
    return space.contains(space.sample());
  };
  fc.assert(fc.property(space, fc.nat(), holds), { numRuns: 1000 });
});

test('a mask may be given bare or by name', () => {
  const space = new Discrete(3, { start: 5 });
  expect([space.sample([0, 0, 1]), space.sample({ mask: [false, true, false] })]).toEqual([7, 6]);
});

test('a Box is float32 by default, and takes nested lists only in its own shape', () => {
  const box = new Box({ low: 0, high: 1, shape: [2, 1] });
  expect(box.sample()).toBeInstanceOf(Float32Array);
  const values = [[[0], [1]], [0, 1], [[0, 1]], [[0], [2]], new Int32Array(2), new Uint8Array(2)];
  expect(values.map((value) => box.contains(value))).toEqual([
    true,
    true,
    false,
    false,
    false,
    true,
  ]);
  expect(new Box({ low: 0, high: 255, dtype: 'uint8' }).contains([256])).toBe(false);
});

test.each([
  [() => new Discrete(0), /n must be a whole number from 1 up, but it is 0/],
  [() => new Discrete(2, { start: 0.5 }), /start must be a whole number/],
  [() => new Discrete(2, 5), /takes its options as \{ start \}/],
  [() => new Discrete(2).sample([1]), /mask must be a list of 2 entries/],
  [() => new Discrete(2).sample([1, 2]), /each 0, 1, false or true/],
  [() => new Discrete(2).seed(-1), /A seed must be/],
  [() => new MultiDiscrete(3), /takes a list of sizes/],
  [() => new MultiDiscrete([2, 0]), /Each size/],
  [() => new MultiDiscrete([2], { start: [0, 0] }), /one start for each/],
  [() => new Box(0, 1), /takes its options as \{ low, high, shape, dtype \}/],
  [() => new Box({ low: [0, 2], high: [1, 1] }), /entry 1 runs from 2 to 1/],
  [() => new Box({ low: NaN, high: 1 }), /low must be finite/],
  [() => new Box({ low: Infinity, high: Infinity }), /low must be finite/],
  [() => new Box({ low: 0, high: 1e39 }), /high must be finite in float32/],
  [() => new Box({ low: 0 }), /high must be a number/],
  [() => new Box({ low: [0, 0], high: [1] }), /in the shape \[2\]/],
  [() => new Box({ low: 0, high: 1, shape: 3 }), /shape must be a list/],
  [() => new Box({ low: 0, high: 256, dtype: 'uint8' }), /to fit in uint8/],
  [() => new Box({ low: 0, high: 1, dtype: 'float' }), /Did you mean float32/],
])('refused with a reason: %s', (act, message) => {
  expect(act).toThrow(message);
});
