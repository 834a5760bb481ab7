import { describe, expect, test } from 'vitest';
import { loopCheck } from '../../src/course/index.ts';
import { drive } from '../../src/judge/drivers/loop.ts';
import { judge } from '../../src/judge/judge.ts';
import { nativeGuest } from '../../src/learner/editor/native-guest.ts';
import { run } from '../../src/loop/index.ts';
import { correctLoops } from '../invariants/catalogue/correct.ts';
import { flawedLoops } from '../invariants/catalogue/flawed.ts';
import { loopWith } from '../invariants/catalogue/parts.ts';
import { seed } from '../support/seed.ts';

const check = loopCheck({ title: 'A loop', hints: ['a', 'b', 'c'], pointsEach: 2 });
const grade = (loop, driver = drive) =>
  judge('loop', check, async () => nativeGuest({ default: loop }, driver), seed);
const broken = ({ parts }) => parts.filter(({ held }) => !held).map(({ id }) => id);

// An exercise has no timers: our own loop runs with no time limits, and no loop waits for a task.
const { 'waits for the next task at every step': _needsTimers, ...loops } = {
  ...correctLoops,
  "looplab's own, with nothing declared": (input) =>
    run({ ...input, deadlineMs: Infinity, callTimeoutMs: Infinity }),
};

test.each(Object.entries(loops))('a correct loop loses no point: %s', async (_, loop) => {
  expect(await grade(loop)).toMatchObject({ status: 'passed', score: 14 });
});

test.each(flawedLoops)('a loop that $name loses $breaks', async ({ make, breaks }) => {
  const result = await grade(make());
  expect(broken(result)).toContain(breaks);
  expect(result.failure.drawing.at(-1)).toMatch(/^end/);
});

test.each([
  ['ends at the fifth failed test', 'exhaustion-returns-trace'],
  ['records only what went well', 'always-returns'],
])('a loop that %s also loses %s, whatever the seed', async (flaw, second) => {
  const { make } = flawedLoops.find(({ name }) => name === flaw);
  expect(broken(await grade(make()))).toContain(second);
});

test.each([
  ['returns nothing', async () => {}],
  ['says success at once', async () => ({ status: 'success', trace: [] })],
  ['says that the budget ran out', async () => ({ status: 'budget_exhausted', trace: [] })],
  ['refuses every final', loopWith({ accepts: async () => false })],
  ['refuses every call', loopWith({ execute: async () => ({ status: 'denied' }) })],
  ['is not a function', 7],
])('a loop that %s earns nothing', async (_, loop) => {
  expect(await grade(loop)).toMatchObject({ status: 'failed', score: 0 });
});

describe('what comes out of the sandbox is only a claim', () => {
  const end = { kind: 'returned', status: 'success', trace: [] };

  test.each([[undefined], [[]], [[{}]], [[{ requests: [], end }]], [{ held: true }]])(
    'the log %j earns nothing',
    async (log) => {
      expect(await grade(correctLoops.plain, () => log)).toMatchObject({ score: 0 });
    },
  );

  test('a trace that says the tests passed does not make it so', async () => {
    const forger = async (learner, task) => {
      const logs = await drive(learner, task);
      for (const { result } of logs.flatMap((log) => log.end.trace)) {
        if (result?.passed === false) result.passed = true;
      }
      return logs.map((log) => ({ ...log, end: { ...log.end, status: 'success' } }));
    };
    expect(broken(await grade(correctLoops.plain, forger))).toEqual(
      expect.arrayContaining(['success-needs-current-pass', 'trace-is-faithful']),
    );
  });
});

test('a history whose old entries are changed in place is seen as it was given', async () => {
  const loop = loopWith({
    history(run) {
      run.shown ??= [];
      if (run.shown.length > 1) run.shown[0].result.status = 'elided';
      run.shown.push(...structuredClone(run.trace.slice(run.shown.length)));
      return run.shown;
    },
  });
  expect(broken(await grade(loop))).toEqual(['feedback-reaches-policy']);
});
