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
const reseeds = (what) => `reset reseeds with ${what} when it is given none.`;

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
  const unsteady = (seed, cause) =>
    blamed(`Seed ${seed} did not always give the same stream.`, cause);
  const IGNORED = unsteady(7, 'reset ignores its seed, or heeds it only once.');

  it('resets with a seed, another, and the first again, and a twin with the first', async () => {
    const { scripts } = await attempt(withRng(0), 'aba a');
    expect(scripts).toEqual([probe([7, expect.any(Number), 7], 5), probe([7], 6)]);
  });

  it.each([
    ['aba a', 7, HOLDS],
    ['ab- a', 7, UNTESTED],
    ['abc a', 7, IGNORED],
    ['aba c', 7, IGNORED],
    ['abc d', 0, unsteady(0, '`if (seed)` passes over a seed of 0. Test `seed !== undefined`.')],
    [
      'aaa a',
      7,
      blamed(
        'Two different seeds gave the same stream.',
        'reset reseeds with a constant, and not with the seed that it is given.',
      ),
    ],
  ])('judges the streams %s under seed %i', async (streams, seed, verdict) => {
    expect((await attempt(withRng(0), streams, seed)).verdict).toEqual(verdict);
  });
});

describe('reset-continues-the-stream, with env.rng', () => {
  const startsOver = (what) => blamed('The stream starts over at each reset.', reseeds(what));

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
    ['aaa aaa', startsOver('the last seed')],
    ['abb abb', startsOver('a constant')],
    [
      'abc axy',
      blamed(
        'Two streams that were seeded alike parted at a reset with no seed.',
        'reset makes a new generator even when it is given no seed.',
      ),
    ],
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
  const alike = (what) =>
    blamed(
      'The seed changes the first episode, yet after each of 64 seeds the next two were alike.',
      reseeds(what),
    );

  it('plays up to 60 steps with a seed, and twice with none', async () => {
    const actions = Array(60).fill(1);
    const { scripts } = await survey(
      () => [1, 2, 3],
      scriptOf(episode(7, [...actions, 0], 'bare')),
    );
    expect(scripts).toEqual([
      scriptOf(...[7, undefined, undefined].map((seed) => episode(seed, actions, 'bare'))),
    ]);
  });

  it.each([
    ['episodes that vary', () => [1, 1, 2], 1, HOLDS],
    ['a play that was cut short', () => [1, 1], 1, UNTESTED],
    ['no chance at all', () => [0, 0, 0], 3, UNTESTED],
    ['episodes that vary under the second seed', (nth) => [0, 0, nth], 2, HOLDS],
    ['the last seed again', (nth) => [nth, nth, nth], 64, alike('the last seed')],
    ['a constant', (nth) => [nth, 0, 0], 64, alike('a constant')],
    [
      '24 seeds that make a difference',
      (nth) => [Math.min(nth, 24), 0, 0],
      64,
      alike('a constant'),
    ],
    ['only 23 that do', (nth) => [Math.min(nth, 23), 0, 0], 64, HOLDS],
    ['episodes that vary under the last seed', (nth) => [nth, 0, nth === 63], 64, HOLDS],
  ])('judges %s', async (_name, starts, plays, expected) => {
    const { scripts, verdict } = await survey((nth) => starts(nth).map(Number));
    expect([scripts.length, verdict]).toEqual([plays, expected]);
  });
});
