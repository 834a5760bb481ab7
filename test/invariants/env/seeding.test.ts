import { describe, expect, it } from 'vitest';
import { seedingInvariants } from '../../../src/invariants/env/seeding.ts';
import {
  blamed,
  episode,
  experimentOf,
  HOLDS,
  reset,
  scriptOf,
  UNTESTED,
  verdictOf,
} from './transcripts.ts';

const withRng = (index) => seedingInvariants(true)[index];
const probe = (seeds, chance) => ({
  episodes: seeds.map((seed) => episode(seed, [], 'options')),
  chance,
  probe: true,
});

/** Each letter of `streams` is what env.rng gave after a reset: of one instance, then of its twin. */
const attempt = (invariant, streams, seed = 7) =>
  experimentOf(invariant, scriptOf(episode(seed, [1], 'options')), (_script, index) =>
    [...streams.split(' ')[index]].map((draws) => reset(0, draws === '-' ? {} : { draws })),
  );

it('finds no violation where nothing was played', () => {
  for (const invariant of [true, false].flatMap(seedingInvariants)) {
    expect(verdictOf(invariant, [])).toEqual(UNTESTED);
  }
});

describe('seed-sets-the-generator', () => {
  const unsteady = (seed, cause) => blamed(`${seed} did not always`, cause);
  const IGNORED = unsteady(7, /ignores its seed/);

  it('resets with a seed, another, and the first again, and a twin with the first', async () => {
    const { scripts } = await attempt(withRng(0), 'aba a');
    expect(scripts).toEqual([probe([7, expect.any(Number), 7], 5), probe([7], 6)]);
  });

  it.each([
    ['aba a', 7, HOLDS],
    ['ab- a', 7, UNTESTED],
    ['abc a', 7, IGNORED],
    ['aba c', 7, IGNORED],
    ['abc d', 0, unsteady(0, /`seed !== undefined`/)],
    ['aaa a', 7, blamed(/different seeds/, /constant/)],
  ])('judges the streams %s under seed %i', async (streams, seed, verdict) => {
    expect((await attempt(withRng(0), streams, seed)).verdict).toEqual(verdict);
  });
});

describe('reset-continues-the-stream, with env.rng', () => {
  const startsOver = (what) => blamed(/starts over/, what);

  it('resets twins with a seed, and twice with none', async () => {
    const seeds = [7, undefined, undefined];
    expect((await attempt(withRng(1), 'abc abc')).scripts).toEqual([
      probe(seeds, 5),
      probe(seeds, 6),
    ]);
  });

  it.each([
    ['abc abc', HOLDS],
    ['abc a', HOLDS],
    ['abc xyz', HOLDS],
    ['ab ax', UNTESTED],
    ['aaa aaa', startsOver('last seed')],
    ['abb abb', startsOver('constant')],
    ['abc axy', blamed(/parted/, /new generator/)],
  ])('judges the streams %s', async (streams, verdict) => {
    expect((await attempt(withRng(1), streams)).verdict).toEqual(verdict);
  });
});

describe('reset-continues-the-stream, with none', () => {
  /** `starts` gives the first observations of the three episodes under the nth seed. */
  const survey = (starts, script = scriptOf(episode(7))) =>
    experimentOf(seedingInvariants(false)[0], script, (_script, nth) =>
      starts(nth).map((seen, episode) => reset(seen, { episode })),
    );

  it('plays the start of a long walk with a seed, and twice with none', async () => {
    const script = scriptOf(episode(7, Array(5_000).fill(1), 'bare'));
    const { scripts } = await survey(() => [1, 2, 3], script);
    const { actions } = scripts[0].episodes[0];
    expect([actions.length >= 20, actions.length < 5_000]).toEqual([true, true]);
    expect(scripts).toEqual([
      scriptOf(...[7, undefined, undefined].map((seed) => episode(seed, actions, 'bare'))),
    ]);
  });

  it.each([
    ['episodes that vary', () => [1, 1, 2], 1, HOLDS],
    ['a play that was cut short', () => [1, 1], 1, UNTESTED],
    ['no chance at all', () => [0, 0, 0], 10, UNTESTED],
    ['episodes that vary under the second seed', (nth) => [0, 0, nth], 2, HOLDS],
  ])('soon judges %s', async (_name, starts, mostPlays, expected) => {
    const { scripts, verdict } = await survey(starts);
    expect([scripts.length <= mostPlays, verdict]).toEqual([true, expected]);
  });

  it.each([
    ['the last seed again', (nth) => [nth, nth, nth], /last seed/],
    ['a constant', (nth) => [nth, 0, 0], /constant/],
    ['most seeds making a difference', (nth, all) => [Math.min(nth, all * 0.6), 0, 0], /constant/],
    ['few that do', (nth, all) => [Math.min(nth, all * 0.2), 0, 0]],
    ['episodes that vary under the last seed', (nth, all) => [nth, 0, Number(nth === all - 1)]],
  ])('judges %s only after many seeds', async (_name, starts, cause) => {
    const all = (await survey((nth) => [nth, 0, 0])).scripts.length;
    const { scripts, verdict } = await survey((nth) => starts(nth, all));
    expect(all).toBeGreaterThan(40);
    expect([scripts.length, verdict]).toEqual([all, cause ? blamed(`${all} seeds`, cause) : HOLDS]);
  });
});
