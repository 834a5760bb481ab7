import { describe, expect, it } from 'vitest';
import { followsTheRules, modelFor } from '../../../src/invariants/env/rules.ts';
import {
  blamed,
  description,
  HOLDS,
  played,
  reset,
  step,
  UNTESTED,
  verdictOf,
} from './transcripts.ts';

/** Action 1 leads on by one or by two, and 3 is the goal. Each step pays where it leads. */
const model = {
  actions: 3,
  starts: [0, 1],
  outcomes: (state, action) =>
    [state + action, state + 2 * action].map((next) => ({
      next,
      reward: next,
      terminated: next === 3,
    })),
};
const to = (next, more) => step(1, next, { reward: String(next), ...more });
const GOAL = to(3, { terminated: true });
const CUT = { truncated: true };
const TIME = /count is off/;
const PAY = /wrong amount/;

it.each([
  [[reset(0), to(2), GOAL, reset(1), GOAL], undefined, HOLDS],
  [[reset(0), to(1, CUT)], undefined, UNTESTED],
  [[reset(0), to(9, { types: 'undefined' })], undefined, UNTESTED],
  [[reset(0), to(1), to(2, CUT), reset(1), GOAL], 2, HOLDS],
  // As near to 2 as a float32 gets without being 2.
  [[reset(0), to(2, { reward: '2.00000024' })], undefined, UNTESTED],
  [[reset(0), to(2, { reward: '2.001' })], undefined, blamed(/0 to 2 paid 2\.001\b.* 2\b/, PAY)],
  [[reset(2)], undefined, blamed(/started in 2\b.* 0 or 1/, /reset.*position/)],
  [[reset(1), to(0)], undefined, blamed(/1 to 0\b.* 2 or 3/, /swapped/)],
  [[reset(0), to(1, { terminated: true })], undefined, blamed(/0 to 1 terminated/, /out of time/)],
  [[reset(1), to(3)], undefined, blamed(/1 to 3 should have terminated/, /before the move/)],
  [[reset(0), to(1, CUT)], 2, blamed(/\b1 was truncated.* 2\b/, TIME)],
  [[reset(0), to(1), GOAL], 2, blamed(/\b2 was not truncated.* 2\b/, TIME)],
])('judges episode %#', (calls, limit, verdict) => {
  expect(verdictOf(followsTheRules(model, limit), [played(calls)])).toEqual(verdict);
});

it('allows any of the rewards that a move can pay', () => {
  const outcomes = () => [1, 2].map((reward) => ({ next: 0, reward, terminated: false }));
  const calls = [reset(0), step(0, 0, { reward: '2' })];
  expect(verdictOf(followsTheRules({ ...model, outcomes }), [played(calls)])).toEqual(UNTESTED);
});

describe('the model', () => {
  it.each([
    ['corridor', [2]],
    ['slippery-corridor', [0, 2]],
  ])('of a %s is as long as the observation space', (rules, nexts) => {
    const { states, outcomes } = modelFor(rules, description);
    expect([
      states,
      outcomes(1, 1)
        .map(({ next }) => next)
        .sort(),
    ]).toEqual([3, nexts]);
  });

  it('is the one that was given, if it fits', () => {
    expect(modelFor(model, { ...description, choices: 3 })).toEqual(model);
  });

  it.each([
    ['corridor', { states: undefined }, 2],
    ['corridor', { states: 1 }, 2],
    ['corridor', { choices: 3 }, 2],
    [model, {}, 3],
  ])('is refused if it does not (%#)', (rules, odd, actions) => {
    expect(() => modelFor(rules, { ...description, ...odd })).toThrow(
      new RegExp(String.raw`${actions} actions.*Discrete\(3\).*Discrete\(2\)`),
    );
  });
});
