import fc from 'fast-check';
import type { Feature } from './contract.ts';
import { type RunPlan, TEST, type Trial, type TurnPlan, VERSIONS } from './plan.ts';
import { calmTurn, editedFinal, editedTest, finalTurn, troubledTurn, weighted } from './turns.ts';

const LONGEST = 64;

type Turns = fc.Arbitrary<readonly TurnPlan[]>;

const some = (turn: fc.Arbitrary<TurnPlan>, minLength: number, maxLength: number): Turns =>
  fc.array(turn, { minLength, maxLength, size: 'max' });
const one = (turn: fc.Arbitrary<TurnPlan>): Turns => turn.map((only) => [only]);
const inOrder = (...parts: Turns[]): Turns => fc.tuple(...parts).map((lists) => lists.flat());

/**
 * Turns picked evenly would almost never spell "repair, test, disturb, final", and most loops
 * would stop at an early fault. So a run is a body of one of several shapes, and then an ending.
 */
function script(features: readonly Feature[]): Turns {
  const trouble = troubledTurn(features);
  const any = fc.oneof(calmTurn, trouble);
  const repeated = (turn: fc.Arbitrary<TurnPlan>, most: number): Turns =>
    fc.tuple(turn, fc.integer({ min: 2, max: most })).map(([t, times]) => Array(times).fill(t));

  const body = weighted<readonly TurnPlan[]>(
    [3, fc.constant([])],
    [8, some(any, 1, 4)],
    [2, some(any, 4, 12)],
    [2, inOrder(some(calmTurn, 4, LONGEST - 4), some(trouble, 0, 2))],
    [1, some(weighted([12, calmTurn], [1, trouble]), 8, LONGEST - 4)],
    [1, repeated(calmTurn, LONGEST - 4)],
    [1, repeated(trouble, 6)],
  );

  const repair = fc.constantFrom<readonly TurnPlan[]>(
    [],
    [{ calls: [{ tool: 'write', write: 'right' }] }],
    [{ calls: [{ tool: 'write', write: 'also-right' }] }],
  );
  const test = fc.constant([TEST]);
  const final = one(finalTurn);
  const ending = weighted<readonly TurnPlan[]>(
    [3, inOrder(repair, test, final)],
    [2, inOrder(repair, test, one(editedFinal))],
    [2, inOrder(repair, one(editedTest), final)],
    [5, inOrder(repair, test, some(any, 1, 3), one(fc.oneof(finalTurn, editedFinal)))],
    [2, inOrder(repair, final)],
    [2, fc.constant([])],
  );
  return inOrder(body, ending);
}

function runPlan(features: readonly Feature[]): fc.Arbitrary<RunPlan> {
  // Off-by-one bugs live where the budget and the script are about as long as each other.
  const budget = weighted<(turns: number) => number>(
    [6, fc.constantFrom(-1, 0, 0, 0, 1, 3).map((spare) => (turns) => Math.max(0, turns + spare))],
    [1, fc.nat(LONGEST).map((steps) => () => steps)],
    [1, fc.nat(3).map((steps) => () => steps)],
  );
  const sometimes = (feature: Feature, odds: number, extra: fc.Arbitrary<Partial<RunPlan>>) =>
    features.includes(feature) ? weighted([odds, fc.constant({})], [1, extra]) : fc.constant({});

  return fc
    .tuple(
      fc.constantFrom(...VERSIONS, 'right', 'wrong'),
      script(features),
      budget,
      // Durations end in 0 and deadlines in 5, so the two never fall on the same instant.
      sometimes('deadlines', 2, fc.record({ deadlineMs: fc.constantFrom(15, 55, 125, 215) })),
      sometimes('cancellation', 50, fc.constant({ cancelledAtStart: true })),
      sometimes('parallel', 0, fc.record({ schedule: fc.nat() })),
    )
    .map(([start, turns, stepsFor, ...extras]) =>
      Object.assign({ start, turns, maxSteps: stepsFor(turns.length) }, ...extras),
    );
}

/** Mostly one run. Some have more, to find what a loop wrongly remembers from the one before. */
export function trials(features: readonly Feature[]): fc.Arbitrary<Trial> {
  const run = runPlan(features);
  return weighted<Trial>([3, fc.tuple(run)], [1, fc.array(run, { minLength: 2, maxLength: 3 })]);
}
