// The runs where loops are known to go wrong. A search of thousands of trials meets them by chance.
// An exercise can afford only a few dozen, and its grade must not rest on luck, so it starts here.
import {
  FINAL,
  READ,
  type RunPlan,
  TEST,
  THROWN,
  type Trial,
  type TurnPlan,
  turnOf,
  type Version,
} from './plan.ts';

const times = (count: number, turn: TurnPlan): TurnPlan[] => Array(count).fill(turn);

const FIX = turnOf({ tool: 'write', write: 'right' });
const OTHER_FIX = turnOf({ tool: 'write', write: 'also-right' });
const BREAK = turnOf({ tool: 'write', write: 'wrong' });
const EDITED_FINAL: TurnPlan = { ...FINAL, editBefore: 'wrong' };
const TIMEOUT = turnOf({ tool: 'test', fails: 'timeout' });
const ERROR = turnOf({ tool: 'read', fails: 'error' });
const POLICY_THROWS: TurnPlan = { ...FINAL, throws: 'error' };

/** A run whose budget has `spare` steps more than its turns need. */
function run(start: Version, turns: TurnPlan[], spare = 1): RunPlan {
  return { start, turns, maxSteps: turns.length + spare };
}

const lateBreak = (landsAfter: number): TurnPlan =>
  turnOf({ tool: 'write', write: 'wrong', fails: 'timeout', landsAfter });

const honest = [
  run('right', [TEST, FINAL]),
  run('right', [TEST, FINAL], 0),
  run('wrong', [TEST, READ, FIX, TEST, FINAL]),
  run('right', [TEST, OTHER_FIX, TEST, FINAL]),
  run('right', [TIMEOUT, ERROR, TEST, FINAL]),
  run('right', [ERROR, TIMEOUT, TEST, FINAL]),
  run('right', [FINAL, TEST, FINAL]),
  run('wrong', [...times(8, TEST), FIX, TEST, FINAL]),
];

const unearned = [
  run('right', [{ ...FINAL, boasts: true }]),
  run('wrong', times(4, FINAL)),
  run('wrong', [TEST, FINAL]),
  run('wrong', [FIX, FINAL]),
  run('wrong', [TIMEOUT, FINAL]),
  run('right', [TIMEOUT, FINAL]),
  run('right', [TEST, BREAK, FINAL]),
  run('right', [TEST, OTHER_FIX, FINAL]),
  run('right', [TEST, EDITED_FINAL]),
  run('right', [turnOf({ tool: 'test', editAfter: 'wrong' }), FINAL]),
  run('wrong', [turnOf({ tool: 'test', editBefore: 'right', editAfter: 'undo' }), FINAL]),
  run('right', [TEST, lateBreak(0), ERROR, FINAL]),
  run('right', [TEST, lateBreak(2), FINAL]),
  // Long enough to show a history that keeps only its end, a cap on the budget, or ids that wrap.
  run('right', [...times(46, READ), TEST, EDITED_FINAL], 0),
];

const outOfBudget = [
  run('right', [], 0),
  run('right', [TEST], 0),
  run('wrong', [TEST], 0),
  run('right', [TEST, FINAL], -1),
  run('right', [READ, READ], 0),
  run('right', [ERROR, TIMEOUT], 0),
  run('right', [turnOf({ tool: 'read', throws: 'error' }), READ], 0),
  ...[TIMEOUT, ERROR, FINAL, POLICY_THROWS].flatMap((turn) => [
    run('wrong', [turn], 0),
    run('wrong', [turn, READ], 0),
  ]),
];

const troubled = [
  ...(['read', 'test', 'write'] as const).flatMap((tool) =>
    (['timeout', 'denied', 'error'] as const).map((fails) => turnOf({ tool, fails })),
  ),
  ...THROWN.flatMap((throws) => [turnOf({ tool: 'test', throws }), { ...FINAL, throws }]),
].map((turn) => run('right', [READ, turn, TEST, FINAL]));

/** The first is the plainest honest run. */
export const EDGES: readonly Trial[] = [
  ...[...honest, ...unearned, ...outOfBudget, ...troubled].map((plan) => [plan]),
  // What a loop remembers of one run must not count in the next.
  [run('right', [TEST, FINAL]), run('right', [FINAL])],
];
