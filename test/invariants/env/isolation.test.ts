import { describe, expect, it } from 'vitest';
import { contrast } from '../../../src/invariants/env/invariant.ts';
import { isolationInvariants } from '../../../src/invariants/env/isolation.ts';
import { firstSeeded, unrelatedSeeds } from '../../../src/invariants/env/seeds.ts';
import {
  blamed,
  episode,
  experimentOf,
  HOLDS,
  played,
  reset,
  saying,
  scriptOf,
  step,
  UNTESTED,
  verdictOf,
} from './transcripts.ts';

const named = (name) => isolationInvariants.find(({ id }) => id === name);
const ZERO = '`seed !== undefined`';
const LEFT_OVER = 'leaves some state';
const DIFFERENCE = String.raw`step\(1\).*\(0, reward 0\).*\(1, reward 0\)`;
const UNSEEDED = scriptOf(episode(undefined, [1]), episode(undefined, [0]));
const SEEDED = scriptOf(episode(1, [1]), episode(undefined, [0]));

it('finds no violation where nothing was played', () => {
  for (const invariant of isolationInvariants) expect(verdictOf(invariant, [])).toEqual(UNTESTED);
});

it.each([
  [step(1, 1), undefined],
  [undefined, undefined],
  [step(1, 2), /step\(1\).*\(1, reward 0\).*\(2, reward 0\)/],
  [step(1, 1, { reward: '5' }), /\(1, reward 0\).*\(1, reward 5\)/],
  [step(1, 1, { terminated: true }), /\(1, reward 0\).*\(1, reward 0, terminated\)/],
  [step(1, 1, { truncated: true }), /\(1, reward 0\).*\(1, reward 0, truncated\)/],
  [step(1, 1, { digest: 'other' }), /step\(1\).*not shown/],
])('puts difference %# into words', (other, words) => {
  expect(contrast([reset(0), step(1, 1)], [reset(0), other])).toEqual(words && saying(words));
});

it('seeds a first episode with 1, unless it has a seed', () => {
  expect(firstSeeded(scriptOf())).toEqual(episode(1));
  expect(firstSeeded(scriptOf(episode(0, [1], 'bare')))).toEqual(episode(0, [1], 'bare'));
});

it('follows a seed with others that are far from it', () => {
  const [first, ...others] = unrelatedSeeds(7, 4);
  expect([first, new Set(others).size]).toEqual([7, 3]);
  expect(Math.min(...others)).toBeGreaterThan(1_000);
});

describe('same-seed-same-episodes', () => {
  const attempt = (...rest) => experimentOf(named('same-seed-same-episodes'), ...rest);

  it('plays a seeded script twice, with different global luck', async () => {
    expect(await attempt(UNSEEDED, () => [reset(0), step(1, 1)])).toEqual({
      scripts: [SEEDED, { ...SEEDED, chance: 6 }],
      verdict: HOLDS,
    });
    expect((await attempt(UNSEEDED, () => [reset(0)])).verdict).toEqual(UNTESTED);
  });

  it.each([
    [0, 'step', /step calls Math\.random/],
    [0, 'reset', ZERO],
    [1, 'reset', /reset calls Math\.random/],
    [1, 'nothing', /ignores its seed.*share state/],
  ])('with seed %i, when %s used Math.random, blames: %s', async (seed, lucky, cause) => {
    const { verdict } = await attempt(scriptOf(episode(seed)), (_script, index) =>
      [reset(0), step(1, index)].map((call) => ({
        ...call,
        usedGlobalChance: call.method === lucky,
      })),
    );
    expect(verdict).toEqual(blamed(`same seed.*${DIFFERENCE}`, cause));
  });
});

describe('reset-forgets-the-past', () => {
  const attempt = (...rest) => experimentOf(named('reset-forgets-the-past'), ...rest);
  const eachEpisode = (callsFor) => (script, index) =>
    script.episodes.flatMap((_plan, at) =>
      callsFor(at, index).map((call) => ({ ...call, episode: at })),
    );

  it('plays the first episode again at the end, and on a new instance', async () => {
    const again = episode(1, [1]);
    expect(
      await attempt(
        UNSEEDED,
        eachEpisode(() => [reset(0), step(1, 1, { truncated: true })]),
      ),
    ).toEqual({
      scripts: [scriptOf(...UNSEEDED.episodes, again), scriptOf(again)],
      verdict: HOLDS,
    });
  });

  it('is not put to the test by an end that nothing follows', async () => {
    const calls = () => [reset(0), step(1, 1), step(1, 2, { terminated: true })];
    expect((await attempt(SEEDED, calls)).verdict).toEqual(UNTESTED);
  });

  it.each([
    [0, ZERO],
    [1, 'not reseed'],
  ])('with seed %i, blames what is left over, or: %s', async (seed, cause) => {
    const { verdict } = await attempt(
      scriptOf(episode(seed)),
      eachEpisode((at) => [step(1, 1 - at)]),
    );
    expect(verdict).toEqual(blamed(`used instance.*${DIFFERENCE}`, `${LEFT_OVER}.*${cause}`));
  });
});

describe('unseeded-reset-forgets-too', () => {
  /** `next` gives the second episode's observations, for a used instance or not, under the nth seed. */
  const attempt = (next, { script = SEEDED, first = {} } = {}) =>
    experimentOf(
      named('unseeded-reset-forgets-too'),
      script,
      ({ episodes: [{ actions }] }, index) => [
        reset(0),
        ...actions.map((action) => step(action, 1, first)),
        ...next(actions.length > 0, index >> 1).map((seen) => step(1, seen, { episode: 1 })),
      ],
    );
  const remembers = (isUsed) => [5, isUsed ? 0 : 1];

  it('plays the start of a long walk after as many steps, and after none', async () => {
    const script = scriptOf(episode(3, Array(5_000).fill(1), 'bare'));
    const { scripts, verdict } = await attempt(() => [0], { script });
    const { actions } = scripts[0].episodes[0];
    const next = episode(undefined, actions, 'bare');
    expect([actions.length >= 50, actions.length < 5_000, verdict]).toEqual([true, true, HOLDS]);
    expect(scripts).toEqual(
      [actions, []].map((first) => scriptOf(episode(3, first, 'bare'), next)),
    );
  });

  it('blames a difference that many seeds all show, whatever chance does after it', async () => {
    const { scripts, verdict } = await attempt((isUsed, nth) => [...remembers(isUsed), nth]);
    const seeds = new Set(scripts.map(({ episodes }) => episodes[0].seed)).size;
    // Chance alone passes a seed 1 time in 4 at most.
    expect(4 ** -seeds).toBeLessThan(1e-8);
    expect(verdict).toEqual(blamed(`${DIFFERENCE}.* ${seeds} seeds`, LEFT_OVER));
  });

  it.each([
    ['a used instance plays as usual under the last seed', [5, 1]],
    ['an unused one does not', [5, 0]],
    ['a used instance plays as usual under an early seed', [5, 1], 3],
  ])('blames nothing, and stops, if %s', async (_what, seen, early) => {
    const odd = early ?? (await attempt(remembers)).scripts.length / 2 - 1;
    const { scripts, verdict } = await attempt((isUsed, nth) =>
      nth === odd ? seen : remembers(isUsed),
    );
    expect([scripts.length, verdict]).toEqual([2 * (odd + 1), HOLDS]);
  });

  it('blames nothing on the word of fewer seeds', () => {
    const pair = [0, 1].map((seen) => played([step(1, seen)]));
    expect(verdictOf(named('unseeded-reset-forgets-too'), pair)).toEqual(HOLDS);
  });

  it('goes half of the way again, if the walk ends in a success', async () => {
    const { scripts, verdict } = await experimentOf(
      named('unseeded-reset-forgets-too'),
      scriptOf(episode(3, Array(30).fill(1))),
      ({ episodes: [{ actions }] }) => [
        reset(0),
        ...actions.slice(0, 9).map((action, i) => step(action, 1, { terminated: i === 8 })),
        ...remembers(actions.length > 0).map((seen) => step(1, seen, { episode: 1 })),
      ],
    );
    expect(scripts.slice(0, 3).map(({ episodes }) => episodes[0].actions.length)).toEqual([
      30, 4, 0,
    ]);
    expect(verdict.cause).toMatch(LEFT_OVER);
  });

  it('does not apply after a success, or after no step', async () => {
    expect((await attempt(remembers, { first: { terminated: true } })).verdict).toEqual(UNTESTED);
    expect((await attempt(remembers, { script: scriptOf(episode(1)) })).verdict).toEqual(UNTESTED);
  });
});

describe('instances-are-independent', () => {
  const attempt = (callsFor) =>
    experimentOf(named('instances-are-independent'), UNSEEDED, callsFor);

  it('plays a seeded script alone, and beside a neighbour', async () => {
    expect(await attempt(() => [reset(0), step(1, 1)])).toEqual({
      scripts: [SEEDED, { ...SEEDED, neighbour: true }],
      verdict: HOLDS,
    });
  });

  it('blames what they share', async () => {
    expect((await attempt((_script, index) => [step(1, index)])).verdict).toEqual(
      blamed(`second instance.*${DIFFERENCE}`, /static field/),
    );
  });
});
