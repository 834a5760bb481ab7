import { expect, it, vi } from 'vitest';
import { counterexampleFor } from '../../../src/invariants/loop/counterexample.ts';
import { blankRecord } from '../../../src/invariants/loop/world.ts';
import { FINAL, READ, TEST } from './puppet.ts';

const planOf = (...turns) => ({ start: 'right', maxSteps: turns.length, turns });
const has = (plan, turn) => plan.turns.includes(turn);
const invariant = { violation: ({ ending }) => ending.message };
const FINE = { kind: 'cut-off' };
const BROKEN = { kind: 'threw', message: 'Broken.' };

function recordOf(plan, ending) {
  const steps = plan.turns.map((_turn, index) => ({
    number: index + 1,
    asked: { order: index },
    kind: 'final',
    calls: [],
  }));
  return { ...blankRecord(plan), steps, ending };
}

/** `endingOf` is given a plan, and the plans that have run since the last reload. */
function subjectOf(endingOf, { ranBefore = [], reloads = true } = {}) {
  let past = ranBefore;
  const run = (plan) => {
    const record = recordOf(plan, endingOf(plan, past));
    past = [...past, plan];
    return record;
  };
  const reload = async () => {
    past = [];
  };
  return { try: async (trial) => trial.map(run), reload: reloads ? reload : undefined };
}

const tell = (subject, plan, { earlier = [], ending = BROKEN } = {}) =>
  counterexampleFor(
    invariant,
    { tried: [plan], seen: [recordOf(plan, ending)], earlier },
    subject,
    {},
  );

it('shrinks a find, and tells it', async () => {
  const subject = subjectOf((plan) => (has(plan, FINAL) ? BROKEN : FINE));
  expect(await tell(subject, planOf(READ, FINAL, READ))).toMatchObject({
    message: 'Broken.',
    steps: 1,
    steps_before_shrinking: 3,
    story: [/^start/, /^1 +final/, /^end .*throws/].map((line) => expect.stringMatching(line)),
  });
});

it('tells no run that came after the violation', async () => {
  const subject = {
    try: async (trial) => trial.map((plan) => recordOf(plan, trial.length === 2 ? BROKEN : FINE)),
  };
  const find = { tried: [planOf(), planOf()], seen: [], earlier: [] };
  expect((await counterexampleFor(invariant, find, subject, {})).story).toHaveLength(2);
});

it('reloads only once, to confirm, for a loop that remembers nothing', async () => {
  const subject = subjectOf((plan) => (has(plan, FINAL) ? BROKEN : FINE));
  const reload = vi.spyOn(subject, 'reload');
  await tell(subject, planOf(READ, FINAL));
  expect(reload).toHaveBeenCalledOnce();
});

const remembersATest = (plan, past) =>
  has(plan, FINAL) && past.some((one) => has(one, TEST)) ? BROKEN : FINE;

it.each([1, 4, 16])('finds the run that spoilt the loop, %i trials back', async (back) => {
  const harmless = Array(back - 1).fill([planOf()]);
  const earlier = [...harmless, ...harmless, ...harmless, [planOf(TEST)], ...harmless];
  const subject = subjectOf(remembersATest, { ranBefore: earlier.flat() });
  const told = await tell(subject, planOf(FINAL), { earlier });
  expect(told).toMatchObject({ message: 'Broken.', steps: 2, steps_before_shrinking: 2 });
  expect(told.story[0]).toMatch(/earlier run/);
});

it.each([true, false])('says so if it cannot repeat a find (reloads: %s)', async (reloads) => {
  expect(
    await tell(
      subjectOf(() => FINE, { reloads }),
      planOf(READ, FINAL),
    ),
  ).toMatchObject({
    message: expect.stringMatching(/^Broken\. .*depends on earlier runs/),
    steps: 2,
  });
});

it('shrinks a hang for a few hangs only, and reports the one that was waited for in full', async () => {
  let hangs = 0;
  const subject = subjectOf((plan) => {
    // Only a cut of one turn at a time keeps it hanging.
    if (plan.turns.length < 20 - hangs) return FINE;
    hangs += 1;
    return { kind: 'stuck', message: 'Hung briefly.' };
  });
  const ending = { kind: 'stuck', message: 'Hung for long.' };
  const told = await tell(subject, planOf(...Array(20).fill(READ)), { ending });
  expect([hangs > 1, hangs < 15]).toEqual([true, true]);
  expect([told.steps, told.message]).toEqual([21 - hangs, 'Hung for long.']);
});
