import fc from 'fast-check';
import {
  BatchedCorridor,
  Corridor,
  Discrete,
  evaluatePolicy,
  FrozenLake,
  make,
  QLearner,
  qLearning,
  SyncVectorEnv,
  valueIteration,
} from 'looplab/gym';
import { describe, expect, test } from 'vitest';
import { experience } from '../../src/gym/algorithms/experience.ts';
import { seed } from '../support/seed.ts';

const MODES = ['next-step', 'same-step', 'disabled'];

describe('value iteration', () => {
  test('walks straight down a corridor of any length', () => {
    const holds = (length) => {
      const model = new Corridor({ length }).model();
      const { values, policy } = valueIteration(model);
      const best = 1 - 0.1 * (length - 2);
      expect(policy.slice(0, -1)).toEqual(Array(length - 1).fill(1));
      expect(values[0]).toBeCloseTo(best, 9);
      expect(evaluatePolicy(model, policy, 100)).toEqual({
        return: expect.closeTo(best, 9),
        steps: length - 1,
      });
    };
    fc.assert(fc.property(fc.integer({ min: 2, max: 60 }), holds), { numRuns: 20 });
  });

  test('goes left where most steps slip', () => {
    expect(valueIteration(new Corridor({ length: 4, slip: 0.9 }).model()).policy).toEqual([
      0, 0, 0, 0,
    ]);
  });

  test('crosses the slippery lake 14 times in 17, given time', () => {
    const model = new FrozenLake().model();
    const { values, policy } = valueIteration(model);
    expect(values[0]).toBeCloseTo(14 / 17, 9);
    expect(evaluatePolicy(model, policy, 3000).return).toBeCloseTo(14 / 17, 6);
  });

  test('does not stand at a wall when that ties with walking', () => {
    const model = new FrozenLake({ slippery: false }).model();
    expect(evaluatePolicy(model, valueIteration(model).policy, 100)).toEqual({
      return: 1,
      steps: 6,
    });
  });

  test('refuses rules that have no answer', () => {
    const endless = (outcome) => ({
      states: 1,
      actions: 1,
      starts: [0],
      outcomes: () => [outcome],
    });
    const stay = { probability: 1, next: 0, reward: 1, terminated: false };
    expect(() => valueIteration(endless(stay), { maxSweeps: 50 })).toThrow(/discount below 1/);
    expect(valueIteration(endless(stay), { discount: 0.5 }).values[0]).toBeCloseTo(2, 9);
    expect(() => valueIteration(endless({ ...stay, probability: 0.5 }))).toThrow(/add up to 1/);
    expect(() => valueIteration(endless({ ...stay, next: 1 }))).toThrow(/states of the model/);
    expect(() => valueIteration(new Corridor())).toThrow(/\.model\(\)/);
    expect(() => evaluatePolicy(endless(stay), [], 5)).toThrow(/action for state 0/);
  });
});

describe.each(MODES)('Q-learning under %s autoreset', (autoreset) => {
  test('is shown only steps that the rules allow', () => {
    const options = { length: 4, slip: 0.2, maxEpisodeSteps: 5 };
    const model = new Corridor({ length: 4, slip: 0.2 }).model();
    const sync = new SyncVectorEnv(
      Array(3).fill(() => make('Corridor-v0', options)),
      { autoreset },
    );
    for (const envs of [sync, new BatchedCorridor(3, { ...options, autoreset })]) {
      const ends = new Set();
      const learn = ({ observation, action, ...outcome }, finished) => {
        expect(observation).not.toBe(3);
        expect(model.outcomes(observation, action)).toContainEqual(
          expect.objectContaining(outcome),
        );
        if (finished !== undefined) ends.add(outcome.terminated);
      };
      const stepAll = experience(envs, { act: () => 1, learn }, seed);
      for (let step = 0; step < 200; step++) stepAll();
      expect(ends).toEqual(new Set([true, false]));
    }
  });

  test('finds the exact values although nearly every episode is truncated', () => {
    const envs = new BatchedCorridor(4, { length: 5, maxEpisodeSteps: 5, autoreset });
    const { learner } = qLearning(envs, {
      seed,
      steps: 20_000,
      discount: 1,
      learningRate: 1,
      exploration: 1,
    });
    const { values } = valueIteration(new Corridor({ length: 5 }).model());
    for (const cell of [0, 1, 2, 3]) {
      const left = values[Math.max(cell - 1, 0)] - 0.1;
      expect(learner.values(cell)).toEqual([
        expect.closeTo(left, 9),
        expect.closeTo(values[cell], 9),
      ]);
    }
  });
});

test('one seed gives one training run, which reports as it goes', () => {
  const points = [];
  const train = (onProgress) => qLearning(make('FrozenLake-v1'), { seed, steps: 2001, onProgress });
  const { curve, learner } = train((point) => points.push(point));
  expect(train().learner.values(0)).toEqual(learner.values(0));
  expect(train().curve).toEqual(curve);
  expect(points).toEqual(curve);
  expect([curve.length, curve.at(-1).steps]).toEqual([50, 2001]);
});

test('a learner keeps to spaces that do not start at 0, and looks past all but a termination', () => {
  const learner = new QLearner(new Discrete(2, { start: 5 }), new Discrete(2, { start: -1 }), {
    discount: 0.5,
  });
  learner.learn({ observation: 6, action: 0, reward: 4, next: 6, terminated: true });
  learner.learn({ observation: 5, action: -1, reward: 1, next: 6, terminated: false });
  learner.learn({ observation: 5, action: 0, reward: 1, next: 6, terminated: true });
  expect([learner.values(5), learner.policy(), learner.act(6, 0)]).toEqual([[3, 1], [-1, 0], 0]);
  expect(() => learner.values(7)).toThrow(/observation 7 is outside its space, 5 to 6/);
  expect(() => learner.learn({ observation: 5, action: 0, reward: NaN, next: 5 })).toThrow(
    /finite/,
  );
  expect(() => qLearning(make('CartPole-v1'))).toThrow(/needs a Discrete observation space/);
});
