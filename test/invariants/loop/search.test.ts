import { run } from 'looplab/loop';
import { describe, expect, it, vi } from 'vitest';
import { assertLoop, checkLoop } from '../../../src/invariants/loop/check-loop.ts';
import { FEATURES } from '../../../src/invariants/loop/contract.ts';
import { loopCheckSettings } from '../../../src/invariants/loop/options.ts';
import { searchLoop } from '../../../src/invariants/loop/search.ts';
import { blankRecord } from '../../../src/invariants/loop/world.ts';

const CORE = [
  'success-needs-current-pass',
  'honest-work-succeeds',
  'budget-is-a-limit',
  'exhaustion-returns-trace',
  'trace-is-faithful',
  'feedback-reaches-policy',
  'always-returns',
];
const SUCCESS = [CORE[0]];
const trusting = (input) => run({ ...input, acceptor: () => ({ accepted: true }) });

/** A subject whose runs end at once, as `endingOf` says for the number of the try. */
function subjectEnding(endingOf = () => ({ kind: 'cut-off' })) {
  const subject = {
    try: vi.fn(async (trial) => {
      const ending = endingOf(subject.try.mock.calls.length, trial);
      return trial.map((plan) => ({ ...blankRecord(plan), ending }));
    }),
  };
  return subject;
}
const search = (subject, options) =>
  searchLoop(subject, loopCheckSettings({ seed: 1, runs: 3, ...options }));
const idsIn = ({ invariants }) => invariants.map(({ id }) => id);

describe('options', () => {
  it('have defaults, and put features in one order', () => {
    expect(loopCheckSettings({ declares: ['redaction', 'parallel'] })).toEqual({
      seed: expect.any(Number),
      runs: 2_000,
      hangMs: 3_000,
      declares: ['parallel', 'redaction'],
    });
  });

  it.each([
    { seed: 0, runs: 1, hangMs: 1, exhaustive: 0 },
    { exhaustive: 10 },
    { declares: ['deadlines'], only: ['no-blind-retry', 'always-returns'] },
  ])('may be %j', (options) => expect(loopCheckSettings(options)).toMatchObject(options));

  const features = `It takes an array of: ${FEATURES.join(', ')}.`;

  it.each([
    [{ seed: -1 }, 'seed must be a whole number from 0 up, but it is -1.'],
    [{ runs: 1.5 }, 'runs must be a whole number from 1 up, but it is 1.5.'],
    [{ hangMs: 0 }, 'hangMs must be a whole number from 1 up, but it is 0.'],
    [{ exhaustive: 11 }, 'exhaustive must be a whole number from 0 to 10, but it is 11.'],
    [{ declares: 'parallel' }, `declares is not an array. ${features}`],
    [{ declares: ['paralel'] }, `declares has "paralel". Did you mean parallel? ${features}`],
    [
      { exhaustive: 1, declares: ['deadlines'], only: ['no-blind-retry'] },
      `only has "no-blind-retry". It takes an array of: ${CORE.join(', ')}.`,
    ],
  ])('may not be %j', (options, message) =>
    expect(() => loopCheckSettings(options)).toThrow(message),
  );

  it('need a function for the loop', () =>
    expect(checkLoop({ run })).rejects.toThrow('Pass the loop itself'));
});

describe('a search', () => {
  it('tries as many cases as it is asked to, and says what it left out', async () => {
    const [subject, onProgress] = [subjectEnding(), vi.fn()];
    const report = await search(subject, { declares: ['allowlist', 'deadlines'], onProgress });
    expect(onProgress.mock.calls).toEqual([[1], [2], [3]]);
    expect(subject.try).toHaveBeenLastCalledWith(expect.any(Array), {
      features: ['deadlines', 'allowlist'],
      hangMs: 3_000,
    });
    expect(idsIn(report).slice(6, 8)).toEqual(['always-returns', 'deadline-is-a-limit']);
    expect(report.notes).toEqual([
      'Not declared, so not checked: parallel, cancellation, protected-files, redaction.',
    ]);
  });

  it.each([{ declares: FEATURES }, { only: SUCCESS }])(
    'has no such note with %j',
    async (options) => {
      expect((await search(subjectEnding(), options)).notes).toEqual([]);
    },
  );

  it('judges only the core when it is exhaustive, and says what that proves', async () => {
    const report = await checkLoop(run, { exhaustive: 1, declares: ['parallel'] });
    expect(idsIn(report)).toEqual(CORE);
    expect(report.notes).toEqual([
      'Tried every sequence of up to 1 move (22 runs), under every budget from 0 to 1, on a ' +
        'workspace that starts right and one that starts wrong. The moves: a final; an outside ' +
        'edit and then a final; a test run; a write of the other version; a test run with an ' +
        'outside edit during it; a test run that times out; a write that times out and lands ' +
        'during the next decision; a read that is denied; a read that throws; a policy that throws.',
      'Where an invariant holds, that proves it for those sequences, if the loop acts the same way ' +
        'whenever it is given the same answers. It says nothing of longer runs, other moves, ' +
        'one run after another, or declared features.',
    ]);
  });

  it.each([{}, { exhaustive: 1 }])(
    'with %j stops at a hang, and shrinks it with less patience',
    async (options) => {
      const subject = subjectEnding((tries) => ({
        kind: tries < 2 ? 'cut-off' : 'stuck',
        message: 'hung.',
      }));
      const { invariants, notes } = await search(subject, { ...options, only: ['always-returns'] });
      expect(invariants).toMatchObject([{ verdict: 'violated', runs: 2 }]);
      expect(notes).toEqual([
        'The search stopped at the first run that never returned, so the rest is inconclusive.',
      ]);
      expect(subject.try.mock.lastCall[1]).toEqual({ features: [], hangMs: 300, careful: true });
    },
  );

  it('keeps the 64 trials before a find, for a loop that remembers', async () => {
    const subject = subjectEnding((tries) => ({ kind: tries === 70 ? 'threw' : 'cut-off' }));
    subject.reload = async () => {};
    await search(subject, { runs: 70, only: ['always-returns'] });
    const tried = subject.try.mock.calls.map(([trial]) => trial);
    expect(tried.at(-1)).toEqual(tried.slice(5, 70).flat());
    expect(subject.try.mock.lastCall[1].hangMs).toBe(3_000);
  });

  it('finds a false success, and shrinks it to one step', async () => {
    const { invariants } = await checkLoop(trusting, { seed: 1, runs: 40, only: SUCCESS });
    expect(invariants).toMatchObject([
      {
        counterexample: {
          message: 'The loop reported success, but no test passed in this run.',
          steps: 1,
        },
      },
    ]);
  });

  it('fails a test only if something does not hold', async () => {
    const options = { seed: 1, runs: 40, only: SUCCESS };
    await expect(assertLoop(run, options)).resolves.toBeUndefined();
    await expect(assertLoop(trusting, options)).rejects.toThrow('is violated');
  });
});
