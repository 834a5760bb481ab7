// Write the check that tells right corridors from flawed ones. This corridor has cells 0 to 19, a
// slip of 0.1, and a time limit of 30 steps. It is right if:
//
// - every episode starts in cell 0, and every cell is from 0 to 19;
// - a step that reaches cell 19 pays 1 and terminates, and any other pays -0.1 and does not;
// - the 30th step of an episode is truncated, and no other is;
// - the same seed and the same actions give the same cells.
//
// Right corridors may differ in which steps slip. `holds` returns true if the outcome keeps every
// rule, and false if it does not. There are six flawed corridors to catch, with 60 of your cases.
import fc from 'fast-check';

/** The first episode starts with reset({ seed }), and each later one with reset(). */
export interface Case {
  /** A whole number from 0 up. */
  seed: number;
  /** 1 to 3 lists of up to 100 actions, each 0 or 1. Those after an episode's end are not played. */
  episodes: number[][];
}

export interface Episode {
  start: number;
  steps: [cell: number, reward: number, terminated: boolean, truncated: boolean][];
}

export interface Outcome {
  episodes: Episode[];
  /** A second corridor was given the same case. For each episode, the cell after each of its steps. */
  replay: number[][];
}

// TODO: where do these cases never go?
export const cases: fc.Arbitrary<Case> = fc.record({
  seed: fc.constant(42),
  episodes: fc.array(fc.array(fc.constantFrom(0, 1)), { minLength: 1, maxLength: 1 }),
});

export function holds(given: Case, outcome: Outcome): boolean {
  // TODO: state the four rules.
  return true;
}
