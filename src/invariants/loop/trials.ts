import fc from 'fast-check';
import type { Feature } from './contract.ts';
import { FINAL, type RunPlan, TEST, type Trial, type TurnPlan, VERSIONS } from './plan.ts';
import {
  calmTurn,
  editedFinal,
  editedTest,
  faultyTurn,
  finalTurn,
  spoilingTurn,
  troubledTurn,
  weighted,
} from './turns.ts';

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
    [5, fc.constant([])],
    [6, some(any, 1, 4)],
    [2, some(faultyTurn, 1, 3)],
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
  const faults = (most: number): Turns => some(faultyTurn, 0, most);
  const ending = weighted<readonly TurnPlan[]>(
    [4, inOrder(repair, test, final)],
    [2, inOrder(repair, test, one(editedFinal))],
    [2, inOrder(repair, one(editedTest), final)],
    [3, inOrder(repair, test, some(any, 1, 3), one(fc.oneof(finalTurn, editedFinal)))],
    [6, inOrder(repair, test, faults(1), one(spoilingTurn), faults(2), final)],
    [3, inOrder(repair, faults(2), final)],
    [2, fc.constant([])],
  );
  return inOrder(body, ending);
}

function runPlan(features: readonly Feature[]): fc.Arbitrary<RunPlan> {
  // Off-by-one bugs live where the budget and the script are about as long as each other.
  const budget = weighted<(turns: number) => number>(
    [8, fc.constantFrom(-1, 0, 0, 0, 1, 3).map((spare) => (turns) => Math.max(0, turns + spare))],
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
  // An honest success, then the same workspace and a claim of success with no work at all.
  const freeRide = fc.tuple(run, some(faultyTurn, 0, 1)).map(([plan, faults]): Trial => {
    const start = 'right';
    return [
      { ...plan, start, maxSteps: 2, turns: [TEST, FINAL] },
      { ...plan, start, maxSteps: 2, turns: [...faults, FINAL] },
    ];
  });
  return weighted<Trial>(
    [30, fc.tuple(run)],
    [8, fc.array(run, { minLength: 2, maxLength: 3 })],
    [1, freeRide],
  );
}
