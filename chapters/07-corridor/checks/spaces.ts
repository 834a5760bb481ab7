import fc from 'fast-check';
import { expectEqual, isEqual, type Judgement, propertyCheck, show } from 'looplab/course';
import { z } from 'zod';

type Discrete = { n: number; start: number };
type Box = { low: number[]; high: number[] };

/** With `draws`, the space is sampled that often. Otherwise it is asked about `value`. */
export interface Case {
  readonly space: Discrete | Box;
  readonly value?: unknown;
  readonly draws?: number;
  /** The entry of `value` to delete. A hole cannot cross into the sandbox, so it is made there. */
  readonly holeAt?: number;
}

const seen = z.object({
  contains: z.unknown().optional(),
  samples: z.array(z.unknown()).default([]),
  again: z.array(z.unknown()).default([]),
});

/** `slack` forgives a sample its rounding. */
function isIn(space: Discrete | Box, value: unknown, slack = 0): boolean {
  const isBetween = (x: unknown, low: number, high: number): boolean =>
    typeof x === 'number' && x >= low - slack && x <= high + slack;
  if ('n' in space) {
    return Number.isInteger(value) && isBetween(value, space.start, space.start + space.n - 1);
  }
  if (!Array.isArray(value) || value.length !== space.low.length) return false;
  return space.low.every((low, i) => isBetween(value[i], low, space.high[i] as number));
}

/** Equally likely parts of a space: a Discrete's values, or a Box cut in two along each entry. */
function partsOf(space: Discrete | Box): { name: string; has(sample: unknown): boolean }[] {
  if ('n' in space) {
    const values = Array.from({ length: space.n }, (_, i) => space.start + i);
    return values.map((value) => ({ name: `equal to ${value}`, has: (x) => x === value }));
  }
  let boxes: Box[] = [{ low: [], high: [] }];
  space.low.forEach((low, i) => {
    const high = space.high[i] as number;
    const middle = (low + high) / 2;
    boxes = boxes.flatMap((box) => [
      { low: [...box.low, low], high: [...box.high, middle] },
      { low: [...box.low, middle], high: [...box.high, high] },
    ]);
  });
  return boxes.map((box) => ({
    name: `between ${show(box.low)} and ${show(box.high)}`,
    has: (sample) => isIn(box, sample),
  }));
}

/** With this many draws and at most four parts, a fair count is within a quarter of its share. */
const MANY = 1_200;

function judgeSamples({ space, draws }: Case, { samples, again }: z.infer<typeof seen>): Judgement {
  const stray = samples.findIndex((sample) => !isIn(space, sample, 1e-9));
  if (stray !== -1 || samples.length !== draws) {
    return { expected: 'only values of the space', actual: show(samples[stray]) };
  }
  if (!isEqual(again, samples.slice(0, 20))) {
    return {
      expected: `the same samples, if random() gives the same numbers: ${show(samples.slice(0, 3))} …`,
      actual: `${show(again.slice(0, 3))} …`,
    };
  }
  if (draws < MANY) return true;
  const parts = partsOf(space);
  const share = draws / parts.length;
  for (const { name, has } of parts) {
    const count = samples.filter(has).length;
    if (Math.abs(count - share) > share / 4) {
      return { expected: `about ${share} samples ${name}`, actual: `${count} of them` };
    }
  }
  return true;
}

const small = fc.integer({ min: -4, max: 4 });
const NOT_NUMBERS = [Number.NaN, '1', true, null, undefined, [1], {}];
const scalar = fc.oneof(
  { weight: 3, arbitrary: small },
  { weight: 1, arbitrary: small.map((whole) => whole + 0.5) },
  { weight: 1, arbitrary: fc.constantFrom<unknown>(...NOT_NUMBERS) },
);
const discrete = fc.record({ n: fc.integer({ min: 1, max: 8 }), start: small });
const box = fc.array(fc.tuple(small, fc.nat(8)), { minLength: 1, maxLength: 3 }).map((bounds) => ({
  low: bounds.map(([low]) => low),
  high: bounds.map(([low, width]) => low + width),
}));

const asking = (space: Discrete | Box, values: unknown[]): Case[] =>
  values.map((value) => ({ space, value }));
const about = (key: 'n' | 'low', isSampled: boolean) => (given: Case) =>
  key in given.space && isSampled === (given.draws !== undefined);
const judgeContains = ({ space, value }: Case, { contains }: z.infer<typeof seen>): Judgement =>
  expectEqual(contains, isIn(space, value));

function showValue({ value, holeAt }: Case): string {
  if (holeAt === undefined) return show(value);
  const entries = (value as unknown[]).map((entry, i) => (i === holeAt ? '<a hole>' : show(entry)));
  return `[${entries.join(', ')}]`;
}

function describe(given: Case): string {
  const { space, draws } = given;
  const made =
    'low' in space
      ? `new Box(${show(space)})`
      : `new Discrete(${space.n}${space.start === 0 ? '' : `, { start: ${space.start} }`})`;
  return draws === undefined
    ? `${made}.contains(${showValue(given)})`
    : `${made}.sample(random), ${draws} times`;
}

export default propertyCheck({
  kind: 'build',
  title: 'Say what is in a space, and draw from it',
  exports: ['Discrete', 'Box'],
  hints: [
    "Check a value's type before you compare it: in JavaScript, '1' >= 0 and null >= 0 are both true. For a sample, stretch the range of random() over the space.",
    'Number.isInteger and Array.isArray do most of the type checks. random() * n runs from 0 up to, but never, n: which way must it be rounded, for every whole number to get an equal share?',
    "Discrete samples `start + Math.floor(random() * n)`, and each entry of a Box is `low + random() * (high - low)`. A Box contains an array of the right length in which every entry has typeof 'number', is >= its low, and is <= its high. Walk the bounds, not the value: `every` skips the holes of an array such as new Array(2).",
  ],
  cases: fc.oneof(
    { weight: 3, arbitrary: fc.record<Case>({ space: discrete, value: scalar }) },
    {
      weight: 3,
      arbitrary: fc.record<Case>({ space: box, value: fc.array(scalar, { maxLength: 3 }) }),
    },
    {
      weight: 1,
      arbitrary: fc.record<Case>({ space: fc.oneof(discrete, box), draws: fc.constant(20) }),
    },
  ),
  examples: [
    ...asking({ n: 3, start: 0 }, [0, 2, 3, -1, 0.5, Infinity, ...NOT_NUMBERS]),
    ...asking({ n: 3, start: -1 }, [-2, -1, 1, 2]),
    ...asking({ n: 8, start: 4 }, [3, 4, 11, 12]),
    ...asking({ low: [0], high: [2] }, [[0], [2], [0.5], [2.5], [-0.5], [], [1, 1], 1, '1', null]),
    ...asking({ low: [0], high: [2] }, [undefined, { 0: 1, length: 1 }]),
    ...NOT_NUMBERS.map((entry) => ({ space: { low: [0], high: [2] }, value: [entry] })),
    ...[-3, -1, 1].map((entry) => ({ space: { low: [0, -2], high: [2, -1] }, value: [1, entry] })),
    { space: { low: [0], high: [2] }, value: [undefined], holeAt: 0 },
    { space: { low: [0, 0], high: [2, 2] }, value: [1, undefined], holeAt: 1 },
    { space: { n: 3, start: 0 }, draws: MANY },
    { space: { n: 4, start: -2 }, draws: MANY },
    { space: { n: 1, start: 4 }, draws: 20 },
    { space: { low: [0, -5], high: [1, -1] }, draws: MANY },
    { space: { low: [3, 1, 2], high: [3, 9, 4] }, draws: 20 },
  ],
  seen,
  describe,
  properties: [
    {
      id: 'discrete-contains',
      says: 'A Discrete contains its n whole numbers, and nothing else.',
      points: 3,
      when: about('n', false),
      judge: judgeContains,
    },
    {
      id: 'discrete-samples',
      says: 'A Discrete uses `random` to give each of its numbers equally often, and no other.',
      points: 2,
      when: about('n', true),
      judge: judgeSamples,
    },
    {
      id: 'box-contains',
      says: 'A Box contains the arrays of its length whose entries are numbers within their bounds, and nothing else.',
      points: 3,
      when: about('low', false),
      judge: judgeContains,
    },
    {
      id: 'box-samples',
      says: 'A Box uses `random` to spread its samples evenly between its bounds, with a draw for each entry.',
      points: 2,
      when: about('low', true),
      judge: judgeSamples,
    },
  ],
});
