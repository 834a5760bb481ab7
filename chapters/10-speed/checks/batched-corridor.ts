import fc from 'fast-check';
import { allOf, expectEqual, type Judgement, propertyCheck, show } from 'looplab/course';
import { z } from 'zod';
import { expectSamePlay, playSchema, resetsTwice, scripts, showCalls, steps } from '../scripts.ts';
import { type Call, drawDifference, type Play, play, type Rules, slowVector } from '../walks.ts';

export interface Case extends Rules {
  readonly calls: readonly Call[];
}

const plays = new WeakMap<Case, Play>();

function wanted(given: Case): Play {
  const known = plays.get(given) ?? play(slowVector(given), given.calls);
  plays.set(given, known);
  return known;
}

/** The hardest rule that a case calls on, so that each rule earns its points by itself. */
function topicOf(given: Case): string {
  if (given.slip > 0) return 'slips';
  if (resetsTwice(given.calls)) return 'resets-afresh';
  const answers = wanted(given).flat();
  if (answers.some(({ truncated }) => truncated)) return 'time-limit';
  return answers.some(({ terminated }) => terminated) ? 'goal' : 'walks';
}

const rule = (id: string, says: string) => ({
  id,
  says,
  points: 2,
  when: (given: Case) => topicOf(given) === id,
  judge: (given: Case, seen: { play: Play }): Judgement => expectSamePlay(seen.play, wanted(given)),
});

const times = (count: number, row: string): number[][] => steps(...Array(count).fill(row));
const plain = { count: 1, length: 3, limit: 99, slip: 0 };

export default propertyCheck({
  kind: 'build',
  title: 'Step many corridors on typed arrays',
  exports: ['makeBatch'],
  lends: { 'looplab/gym': ['Rng'] },
  hints: [
    "Start from the lesson's draft, and mend its bug. Then add the time limit, and the slips last.",
    'You need two more columns: the steps of each episode so far, and a generator for each corridor. The flags from the last step tell you who is waiting for a reset.',
    'For each i: if terminated[i] or truncated[i], set its cell, reward, flags and step count to 0, and go on to the next. Otherwise draw, move, count the step, and write all four outputs. reset does the same clearing for everyone, and makes the generators.',
  ],
  cases: fc
    .tuple(scripts, fc.constantFrom(0, 0, 0.25, 0.5, 1))
    .map(([script, slip]): Case => ({ ...script, slip })),
  examples: [
    { ...plain, calls: [0, ...steps('R', 'L', 'L')] },
    { ...plain, count: 2, length: 4, calls: [0, ...steps('RL', 'RR', 'LR')] },
    { ...plain, calls: [0, ...times(4, 'R')] },
    { ...plain, count: 2, calls: [0, ...steps('RL'), ...times(6, 'RR')] },
    { ...plain, limit: 2, calls: [0, ...times(6, 'L')] },
    { ...plain, limit: 2, calls: [0, ...times(3, 'R')] },
    { ...plain, limit: 1, calls: [0, ...times(4, 'R')] },
    { ...plain, count: 2, limit: 3, calls: [0, ...times(3, 'RL'), ...times(5, 'LR')] },
    { ...plain, length: 300, limit: 260, calls: [0, ...times(262, 'R')] },
    { ...plain, limit: 2, calls: [0, ...times(1, 'R'), 0, ...times(3, 'L')] },
    { ...plain, limit: 2, calls: [0, ...times(2, 'R'), 0, ...times(3, 'R')] },
    { ...plain, slip: 1, calls: [0, ...steps('L', 'R', 'R')] },
    { ...plain, count: 2, limit: 4, slip: 0.5, calls: [0, ...times(12, 'RR')] },
    { ...plain, length: 6, slip: 0.25, calls: [3, ...times(5, 'R'), 0, ...times(9, 'R')] },
  ],
  runs: 40,
  seen: z.object({ play: playSchema, types: z.array(z.unknown()), arrays: z.number() }),
  describe: ({ calls, count, length, limit, slip }) =>
    `makeBatch(${show({ count, length, limit, slip })})\n${showCalls(calls)}`,
  draw: (given, seen) => drawDifference(given, wanted(given), seen.play),
  properties: [
    {
      id: 'same-arrays',
      says: 'Every step returns the same result, holding the same four typed arrays.',
      points: 'gate',
      when: (given) => topicOf(given) === 'walks',
      judge: (_, { types, arrays }) =>
        allOf(
          expectEqual(types, ['Int32Array', 'Float64Array', 'Uint8Array', 'Uint8Array'], 'types'),
          expectEqual(arrays, 5, 'different arrays over all steps, counting the result itself'),
        ),
    },
    rule('walks', 'Each corridor follows its own action, stops at the wall, and pays -0.1 a step.'),
    rule('goal', 'The last cell pays 1 and terminates, and the step after it only resets.'),
    rule(
      'time-limit',
      "An episode's step number `limit` is truncated, and the step after it only resets.",
    ),
    rule('resets-afresh', 'After a second reset(seed), nothing is left of the episodes before it.'),
    rule('slips', 'Corridor i slips by new Rng(seed + i), with one draw for each real step.'),
  ],
});
