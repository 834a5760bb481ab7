import { count } from '../../text/words.ts';
import { FINAL, type RunPlan, TEST, type TurnPlan } from './plan.ts';

export const DEEPEST = 10;

/** The moves that an exhaustive search chooses from, at every step. */
const MOVES: Readonly<Record<string, TurnPlan>> = {
  'a final': FINAL,
  'an outside edit and then a final': { ...FINAL, editBefore: 'flip' },
  'a test run': TEST,
  'a write of the other version': { calls: [{ tool: 'write', write: 'flip' }] },
  'a test run with an outside edit during it': { calls: [{ tool: 'test', editAfter: 'flip' }] },
  'a test run that times out': { calls: [{ tool: 'test', fails: 'timeout' }] },
  'a write that times out and lands during the next decision': {
    calls: [{ tool: 'write', write: 'flip', fails: 'timeout', landsAfter: 2 }],
  },
  'a read that is denied': { calls: [{ tool: 'read', fails: 'denied' }] },
  'a read that throws': { calls: [{ tool: 'read', throws: 'error' }] },
  'a policy that throws': { ...FINAL, throws: 'error' },
};

const TURNS = Object.values(MOVES);

/**
 * Every plan up to `depth`, counted off like the wheels of an odometer. Send back how many steps
 * the loop took: plans that differ only after it had stopped are the same run, and are skipped.
 */
export function* everyPlan(depth: number): Generator<RunPlan, void, number> {
  for (let maxSteps = 0; maxSteps <= depth; maxSteps++) {
    for (const start of ['right', 'wrong'] as const) {
      const wheels: number[] = Array(maxSteps).fill(0);
      for (;;) {
        const taken = yield { start, maxSteps, turns: wheels.map((move) => TURNS[move] ?? FINAL) };
        const wheel = wheels.slice(0, taken).findLastIndex((move) => move < TURNS.length - 1);
        if (wheel === -1) break;
        wheels[wheel] = (wheels[wheel] ?? 0) + 1;
        wheels.fill(0, wheel + 1);
      }
    }
  }
}

/** Exactly what a finished exhaustive search covered. */
export function coverageNotes(depth: number, runs: number): string[] {
  return [
    `Tried every sequence of up to ${count(depth, 'move')} (${count(runs, 'run')}), under every ` +
      `budget from 0 to ${depth}, on a workspace that starts right and one that starts wrong. ` +
      `The moves: ${Object.keys(MOVES).join('; ')}.`,
    'Where an invariant holds, that proves it for those sequences, if the loop acts the same way ' +
      'whenever it is given the same answers. It says nothing of longer runs, other moves, ' +
      'one run after another, or declared features.',
  ];
}
