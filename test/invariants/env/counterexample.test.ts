import { afterEach, expect, it, vi } from 'vitest';
import { alwaysReturns, apiInvariants } from '../../../src/invariants/env/api.ts';
import { counterexampleFor } from '../../../src/invariants/env/counterexample.ts';
import { SHORT_HANG_MS } from '../../../src/invariants/search/shrink.ts';
import { episode, played, reset, saying, scriptOf, step } from './transcripts.ts';

afterEach(() => vi.restoreAllMocks());

/** An environment in which action 9 has this failure, and 8 pays a NaN. */
function transcriptOf(script, failure) {
  const calls = [];
  for (const [episode, { actions }] of script.episodes.entries()) {
    calls.push(reset(0, { episode }));
    for (const action of actions) {
      if (action === 9)
        return played(calls, {
          script,
          failure: { during: { method: 'step', input: '9' }, ...failure },
        });
      calls.push(step(action, 0, { episode, reward: action === 8 ? 'NaN' : '0' }));
    }
  }
  return played(calls, { script });
}

const THREW = { kind: 'threw', message: 'threw' };
const hung = (ms) => ({ kind: 'hung', message: `hung for ${ms} ms` });
const findOf = (script, failure) => ({ tried: script, seen: [transcriptOf(script, failure)] });
const subjectOf = (play) => ({ play: vi.fn(play) });
const FINE = subjectOf(async (script) => played([], { script }));

it('shrinks a find, and tells it', async () => {
  const invariant = apiInvariants.find(({ id }) => id === 'reward-is-finite');
  const subject = subjectOf(async (script) => transcriptOf(script));
  const find = findOf(scriptOf(episode(5, [0, 1]), episode(undefined, [1, 8, 0])));
  expect(await counterexampleFor(invariant, find, subject, 3_000)).toEqual({
    message: saying(/reward.*NaN.*\n.*cause.*division/),
    steps: 1,
    steps_before_shrinking: 5,
    story: [saying(/^reset\(\)/), saying(/^step\(8\).*NaN/)],
    episodes: [{ seed: 1, actions: ['8'] }],
  });
  expect(subject.play.mock.lastCall[1]).toEqual({ careful: false, hangMs: 3_000 });
});

it('lists the step that failed in its own episode', async () => {
  const script = scriptOf(
    episode(undefined, [0]),
    episode(0, [1]),
    episode(2, [1, 9, 1]),
    episode(3, [1]),
  );
  const { episodes, steps } = await counterexampleFor(
    alwaysReturns,
    findOf(script, THREW),
    FINE,
    3_000,
  );
  expect(steps).toBe(4);
  expect(episodes).toEqual([
    { seed: null, actions: ['0'] },
    { seed: 0, actions: ['1'] },
    { seed: 2, actions: ['1', '9'] },
    { seed: 3, actions: [] },
  ]);
});

it('lists a failed action of any length', async () => {
  const find = findOf(scriptOf(episode(1, [9])), {
    ...THREW,
    during: { method: 'step', input: '[0.5, -1]' },
  });
  const { episodes } = await counterexampleFor(alwaysReturns, find, FINE, 3_000);
  expect(episodes).toEqual([{ seed: 1, actions: ['[0.5, -1]'] }]);
});

it('takes care if any play of an experiment hung', async () => {
  const script = scriptOf(episode(1, [9]));
  const subject = subjectOf(async (one) => transcriptOf(one, hung(1)));
  const find = { tried: script, seen: [played([]), transcriptOf(script, hung(1))] };
  await counterexampleFor(alwaysReturns, find, subject, 3_000);
  expect(subject.play.mock.lastCall[1].careful).toBe(true);
});

it('lists no step for a failure anywhere else', async () => {
  const find = findOf(scriptOf(episode(1, [9])), { ...THREW, during: { method: 'close' } });
  expect((await counterexampleFor(alwaysReturns, find, FINE, 3_000)).steps).toBe(0);
});

it('plays a hang again with care and less patience, and reports the full wait', async () => {
  const subject = subjectOf(async (script, { hangMs }) => transcriptOf(script, hung(hangMs)));
  const script = scriptOf(episode(1, [0, 9]));
  const find = {
    tried: script,
    seen: [played([], { script, failure: { during: { method: 'unknown' }, ...hung(3_000) } })],
  };
  expect(await counterexampleFor(alwaysReturns, find, subject, 3_000)).toMatchObject({
    message: saying(/step\(9\).*hung for 3000 ms/),
    steps: 1,
    steps_before_shrinking: 2,
  });
  expect(subject.play.mock.lastCall[1]).toEqual({ careful: true, hangMs: SHORT_HANG_MS });
});

it('reports a hang that does not come again, and a throw that a hang shrank to', async () => {
  const find = findOf(scriptOf(episode(1, [9])), hung(3_000));
  const throwing = subjectOf(async (script) => transcriptOf(script, THREW));
  expect((await counterexampleFor(alwaysReturns, find, FINE, 3_000)).message).toContain('hung');
  expect((await counterexampleFor(alwaysReturns, find, throwing, 3_000)).message).toContain(
    'threw',
  );
});

it.each([
  ['a few hangs', () => ({ failure: hung(1) })],
  ['very many calls', () => ({ calls: { length: 50_000 } })],
  ['some seconds', (clock) => void clock.mockReturnValue(Date.now() + 2_000)],
])('gives up shrinking after %s', async (_limit, cost) => {
  const clock = vi.spyOn(Date, 'now').mockReturnValue(0);
  // There are hundreds of simpler scripts than this one.
  const find = findOf(scriptOf(episode(5, [...Array(200).keys()])), THREW);
  const onlyTheFind = {
    ...alwaysReturns,
    violation: (seen) => (seen === find.seen ? 'Broken.' : undefined),
  };
  const subject = subjectOf(async (script) => played([], { script, ...cost(clock) }));
  await counterexampleFor(onlyTheFind, find, subject, 3_000);
  const plays = subject.play.mock.calls.length;
  expect([plays > 1, plays < 50]).toEqual([true, true]);
});
