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

const GOAL = 19;
const LIMIT = 30;

const uniform = fc.constantFrom(0, 1);
const leaning = fc.oneof(
  { weight: 1, arbitrary: fc.constant(0) },
  { weight: 9, arbitrary: fc.constant(1) },
);

// Short walks are given up halfway, long uniform ones run out of time, and leaning ones get there.
const walk = fc.oneof(
  fc.array(uniform),
  fc.array(uniform, { minLength: LIMIT, maxLength: LIMIT }),
  fc.array(leaning, { minLength: LIMIT, maxLength: LIMIT }),
);

export const cases: fc.Arbitrary<Case> = fc.record({
  seed: fc.oneof(fc.constant(0), fc.nat()),
  // Some bugs are in what a reset leaves behind, and take a second episode to show.
  episodes: fc.array(walk, { minLength: 1, maxLength: 2 }),
});

function keepsTheRules({ start, steps }: Episode): boolean {
  if (start !== 0) return false;
  return steps.every(([cell, reward, terminated, truncated], index) => {
    const isInSpace = cell >= 0 && cell <= GOAL;
    const paysRightly = reward === (cell === GOAL ? 1 : -0.1);
    // Each flag is compared both ways: set when it should be, and only then.
    const endsRightly = terminated === (cell === GOAL) && truncated === (index + 1 === LIMIT);
    return isInSpace && paysRightly && endsRightly;
  });
}

export function holds(_given: Case, { episodes, replay }: Outcome): boolean {
  // We cannot say which steps should slip, only that the same ones must slip both times.
  const cells = episodes.map(({ steps }) => steps.map(([cell]) => cell));
  return episodes.every(keepsTheRules) && JSON.stringify(cells) === JSON.stringify(replay);
}
