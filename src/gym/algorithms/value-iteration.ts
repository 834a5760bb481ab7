import { brief } from '../../text/brief.ts';
import { InputError } from '../../text/input-error.ts';
import { requireFraction, requireOptions, requireWhole } from '../../text/require.ts';
import { count } from '../../text/words.ts';
import { isAmong } from '../spaces/discrete.ts';
import type { Outcome, TabularModel } from './model.ts';

export interface Solution {
  /** For each state, the best return that can be expected from there. */
  values: number[];
  /** For each state, an action that earns it. */
  policy: number[];
}

export interface ValueIterationOptions {
  /** What a reward one step later is worth now. By default 1. */
  discount?: number;
  /** It stops once a sweep moves no value by more than this. By default 1e-12. */
  tolerance?: number;
  /** By default 100,000. */
  maxSweeps?: number;
}

type Choices = readonly (readonly Outcome[])[];

/** The exact answer, for an environment whose rules are known: no playing and no chance. */
export function valueIteration(model: TabularModel, options: ValueIterationOptions = {}): Solution {
  requireOptions('valueIteration', options, ['discount', 'tolerance', 'maxSweeps']);
  const discount = requireFraction('discount', options.discount ?? 1);
  const tolerance = requireFraction('tolerance', options.tolerance ?? 1e-12);
  const maxSweeps = requireWhole('maxSweeps', options.maxSweeps ?? 100_000, 1);
  const table = tableOf(model);
  const values = table.map(() => 0);
  const policy = table.map(() => 0);

  for (let sweep = 0; sweep < maxSweeps; sweep++) {
    let moved = 0;
    const improved = table.map((choices, state) => {
      const worths = choices.map((outcomes) => worthOf(outcomes, values, discount));
      const best = Math.max(...worths);
      moved = Math.max(moved, Math.abs(best - (values[state] as number)));
      // Change only for a real gain. With no discount, walking into a wall ties with walking to the
      // goal in the end, and the action that got there first is the one that makes progress.
      if ((worths[policy[state] as number] as number) < best - tolerance / 10) {
        policy[state] = worths.indexOf(best);
      }
      return best;
    });
    Object.assign(values, improved);
    if (moved <= tolerance) return { values, policy };
  }
  throw new InputError(
    `The values were still moving after ${count(maxSweeps, 'sweep')}. ` +
      'If an episode can go on for ever, give a discount below 1; otherwise raise maxSweeps.',
  );
}

export interface Evaluation {
  /** The expected sum of rewards, undiscounted. */
  return: number;
  /** The expected length of an episode. */
  steps: number;
}

/** What a policy earns on average under a time limit, worked out exactly and not sampled. */
export function evaluatePolicy(
  model: TabularModel,
  policy: ArrayLike<number>,
  maxEpisodeSteps: number,
): Evaluation {
  requireWhole('A time limit', maxEpisodeSteps, 1);
  const chosen = tableOf(model).map((choices, state) => {
    const action = requireWhole(
      `The action for state ${state}`,
      policy[state] as number,
      0,
      model.actions - 1,
    );
    return choices[action] as readonly Outcome[];
  });
  const expected = (rules: Choices): number => {
    let values = rules.map(() => 0);
    for (let left = 1; left <= maxEpisodeSteps; left++) {
      values = rules.map((outcomes) => worthOf(outcomes, values, 1));
    }
    const total = model.starts.reduce((sum, state) => sum + (values[state] as number), 0);
    return total / model.starts.length;
  };
  const payingOneAStep = chosen.map((outcomes) => outcomes.map((one) => ({ ...one, reward: 1 })));
  return { return: expected(chosen), steps: expected(payingOneAStep) };
}

function worthOf(outcomes: readonly Outcome[], values: number[], discount: number): number {
  let worth = 0;
  for (const { probability, next, reward, terminated } of outcomes) {
    worth += probability * (reward + (terminated ? 0 : discount * (values[next] as number)));
  }
  return worth;
}

/** Every outcome, by state and then by action. */
function tableOf(model: TabularModel): Choices[] {
  if (typeof model?.outcomes !== 'function') {
    throw new InputError('This needs the rules of an environment, such as new Corridor().model().');
  }
  const isSound = ({ next, reward, probability }: Outcome): boolean =>
    isAmong(next, 0, model.states) && Number.isFinite(reward) && probability >= 0;

  return Array.from({ length: requireWhole('states', model.states, 1) }, (_, state) =>
    Array.from({ length: requireWhole('actions', model.actions, 1) }, (_, action) => {
      const outcomes = model.outcomes(state, action);
      const total = outcomes.reduce((sum, { probability }) => sum + probability, 0);
      if (Math.abs(total - 1) < 1e-9 && outcomes.every(isSound)) return outcomes;
      throw new InputError(
        `outcomes(${state}, ${action}) must give states of the model, finite rewards and ` +
          `probabilities that add up to 1, but it gave ${brief(outcomes)}.`,
      );
    }),
  );
}
