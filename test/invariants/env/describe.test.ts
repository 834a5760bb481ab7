import { Box, Discrete, MultiDiscrete } from 'looplab/gym';
import { expect, it } from 'vitest';
import { describe } from '../../../src/invariants/env/player/describe.ts';
import { isIn } from '../../../src/invariants/env/player/space.ts';
import { saying } from './transcripts.ts';

const envWith = (spaces) => ({
  actionSpace: new Discrete(2),
  observationSpace: new Discrete(3),
  reset() {},
  step() {},
  ...spaces,
});
const actionsOf = (actionSpace) =>
  describe(envWith({ actionSpace })).actions.map(({ action }) => action);
const anything = () => true;

it('describes a discrete environment', () => {
  expect(describe(envWith({}))).toEqual({
    description: {
      actionSpace: 'Discrete(2)',
      observationSpace: 'Discrete(3)',
      choices: 2,
      states: 3,
      observationType: 'number',
      lacks: [],
    },
    actions: [
      { action: 0, input: '0' },
      { action: 1, input: '1' },
    ],
  });
});

it.each([undefined, { actionSpace: {}, observationSpace: {}, reset: 1, step: 1 }])(
  'lists all that %j lacks',
  (env) => {
    expect(describe(env).description).toMatchObject({
      actionSpace: env ? '{}' : 'undefined',
      lacks: [/reset/, /step/, /actionSpace.*samples/, /observationSpace.*contains/].map(saying),
    });
  },
);

const within = (low, high) => (value) => value >= low && value <= high;

it.each([
  ['only { n }', { n: 4 }, 4, 'number'],
  ['discrete from -1', new Discrete(3, { start: -1 }), 3, 'number'],
  ['of n bits', { n: 2, contains: within(0, 1), sample: () => [0, 1] }],
  ['with an n of 0', { n: 0, contains: within(-1, -1) }],
  ['with an n that is text', { n: '2', contains: within(0, 1) }],
  ['with a start that is no number', { n: 2, start: null, contains: within(0, 1) }],
  ['that lacks its start', { n: 3, contains: within(1, 2) }],
  ['that lacks its end', { n: 3, contains: within(0, 1) }],
  ['that goes past its end', { n: 3, contains: within(0, 3) }],
  ['of float32', new Box({ low: 0, high: 1, shape: [1] }), undefined, 'Float32Array'],
  ['of float64', new Box({ low: 0, high: 1, shape: [1], dtype: 'float64' })],
  ['of float32 in name only', { dtype: 'float32', low: [0], contains: anything }],
  ['with float32 bounds only', { low: Float32Array.of(0), contains: anything }],
])('reads an observation space %s', (_what, observationSpace, states, observationType) => {
  expect(describe(envWith({ observationSpace })).description).toMatchObject({
    states,
    observationType,
    lacks: [],
  });
});

it.each([
  [undefined, 1, true],
  [{}, 1, true],
  [{ n: 2, start: 1 }, 2, true],
  [{ n: 2, start: 1 }, 0, false],
  [{ contains: () => 1 }, 0, true],
  [{ contains: ({ length }) => length }, null, false],
])('says whether space %# contains a value', (space, value, expected) => {
  expect(isIn(space, value)).toBe(expected);
});

it.each([
  [{ n: 1 }, [0]],
  [new Discrete(3, { start: -1 }), [-1, 0, 1]],
  [{ n: 3, contains: (action) => action === 0 || action === 2 }, [0, 2]],
  [{ contains: () => false, sample: () => 1 }, []],
  [{ sample: () => 0.5, low: -1, high: Infinity }, [-1, 0.5]],
  [
    { sample: () => [5, 6], low: 0, high: [Infinity, 9] },
    [
      [0, 0],
      [5, 9],
      [5, 6],
    ],
  ],
  [{ sample: () => ['a'], low: 0 }, [['a']]],
  [{ sample: () => ({ 0: 5 }), low: 0 }, [{ 0: 5 }]],
  [{ sample: () => [5, 6], low: ['a', 0] }, [[5, 6]]],
])('lists the actions of space %#, corners first', (space, actions) => {
  expect(actionsOf(space)).toEqual(actions);
});

it('spreads a bounded number of actions evenly over a huge space', () => {
  const actions = actionsOf({ n: 1_000_001 });
  const gaps = actions.slice(1).map((action, index) => action - actions[index]);
  expect([actions[0], actions.at(-1)]).toEqual([0, 1_000_000]);
  expect([actions.length > 500, actions.length < 50_000]).toEqual([true, true]);
  expect(Math.max(...gaps) - Math.min(...gaps)).toBeLessThanOrEqual(1);
});

it('lists the same actions every time, whether or not the space can be seeded', () => {
  const box = () => new Box({ low: -1, high: 1, shape: [1] });
  expect(actionsOf(box())).toEqual(actionsOf(box()));
  expect(actionsOf(new MultiDiscrete([2, 2]))).toHaveLength(4);
  let drawn = 0;
  expect(actionsOf({ sample: () => 'cab'[drawn++ % 3] })).toEqual(['a', 'b', 'c']);
});

it('ends the actions of a Box with 0, if that is in it', () => {
  const lastOf = (low) => [...actionsOf(new Box({ low, high: 2, shape: [2] })).at(-1)];
  expect(lastOf(-1)).toEqual([0, 0]);
  expect(lastOf(1)).not.toContain(0);
});

it('mixes the lowest, the highest and 0 in every way, over the first four coordinates', () => {
  const mixesIn = (length) =>
    actionsOf(new Box({ low: -1, high: 2, shape: [length] }))
      .filter((action) => action.every(Number.isInteger))
      .map((action) => action.join());
  expect([1, 2, 4, 6].map((length) => mixesIn(length).length)).toEqual([3, 9, 81, 81]);
  expect(mixesIn(6)).toContain('2,-1,0,0,2,-1');
  expect(actionsOf({ low: -1, high: 2, sample: () => 1, contains: anything })).toEqual([
    -1, 2, 1, 0,
  ]);
});
