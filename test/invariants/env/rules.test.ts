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
const TIME = 'the count is off by one or is not reset, or termination hides truncation.';
const PAY = 'the reward is worked out from the old position, or is the wrong amount.';

it.each([
  [[reset(0), to(2), GOAL, reset(1), GOAL], undefined, HOLDS],
  [[reset(0), to(1, CUT)], undefined, UNTESTED],
  [[reset(0), to(9, { types: 'undefined' })], undefined, UNTESTED],
  [[reset(0), to(1), to(2, CUT), reset(1), GOAL], 2, HOLDS],
  [[reset(0), to(2, { reward: '2.0000029' })], undefined, UNTESTED],
  [
    [reset(0), to(2, { reward: '2.0000031' })],
    undefined,
    blamed('The step from 0 to 2 paid 2.0000031, and the rules say 2.', PAY),
  ],
  [
    [reset(2)],
    undefined,
    blamed('It started in 2, and the rules say 0 or 1.', 'reset does not set the position.'),
  ],
  [
    [reset(1), to(0)],
    undefined,
    blamed(
      'The step from 1 to 0 should have led to 2 or 3.',
      'the actions are swapped, a wall is misplaced, or the rules have no slip.',
    ),
  ],
  [
    [reset(0), to(1, { terminated: true })],
    undefined,
    blamed(
      'The step from 0 to 1 terminated, but the task is not over there.',
      'the goal is off by one, or running out of time is reported as termination.',
    ),
  ],
  [
    [reset(1), to(3)],
    undefined,
    blamed(
      'The step from 1 to 3 should have terminated.',
      'the end is tested before the move, so it comes late, or the goal is off by one.',
    ),
  ],
  [[reset(0), to(1, CUT)], 2, blamed('Step 1 was truncated, under a limit of 2.', TIME)],
  [[reset(0), to(1), GOAL], 2, blamed('Step 2 was not truncated, under a limit of 2.', TIME)],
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
      `These rules need Discrete observations and ${actions} actions, but the spaces are Discrete(3) and Discrete(2). Check it without rules.`,
    );
  });
});
