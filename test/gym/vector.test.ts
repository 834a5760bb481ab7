import {
  BatchedCorridor,
  Corridor,
  MultiDiscrete,
  make,
  RecordEpisodeStatistics,
  SyncVectorEnv,
  TimeLimit,
} from 'looplab/gym';
import { describe, expect, test } from 'vitest';
import { recorded } from './recorded.ts';

const { slip, num_envs, max_episode_steps, cases } = recorded('vector');
const flags = (list) => Array.from(list, Boolean);

const VECTORS = {
  SyncVectorEnv: (size, { maxEpisodeSteps, autoreset, ...shape }) =>
    new SyncVectorEnv(
      Array(size).fill(() => new TimeLimit(new Corridor(shape), maxEpisodeSteps)),
      { autoreset },
    ),
  BatchedCorridor: (size, options) => new BatchedCorridor(size, options),
  'BatchedCorridor without SIMD': (size, options) =>
    new BatchedCorridor(size, { ...options, simd: false }),
};

describe.each(Object.entries(VECTORS))('%s', (_name, build) => {
  test.each(cases)('replays $mode with seed $seed', (numpy) => {
    const autoreset = numpy.mode.toLowerCase().replace('_', '-');
    const envs = build(num_envs, { slip, maxEpisodeSteps: max_episode_steps, autoreset });
    expect([...envs.reset({ seed: numpy.seed })[0]]).toEqual(numpy.reset_obs);

    numpy.actions.forEach((actions, t) => {
      const [observations, rewards, terminated, truncated, info] = envs.step(actions);
      const expected = ['obs', 'reward', 'terminated', 'truncated'].map((key) => numpy[key][t]);
      expect([[...observations], [...rewards], flags(terminated), flags(truncated)]).toEqual(
        expected,
      );

      const mask = flags(info._final_obs ?? []);
      const finals = mask.map((has, i) => (has ? info.final_obs[i] : null));
      expect(mask.includes(true) ? mask : null).toEqual(numpy.final_obs_mask?.[t] ?? null);
      expect(mask.includes(true) ? finals : null).toEqual(numpy.final_obs?.[t] ?? null);

      if (!numpy.reset_mask?.[t]) return;
      const options = Object.freeze({ reset_mask: numpy.reset_mask[t] });
      expect([...envs.reset({ options })[0]]).toEqual(numpy.obs_after_reset[t]);
    });
  });

  test('a refused step moves nothing, and the action of a step that only resets is ignored', () => {
    const envs = build(2, { maxEpisodeSteps: 1 });
    envs.reset();
    for (const bad of [[1, 2], Uint8Array.of(1, 2), [1, 0.5], [1, '1'], [1, 257], [1, 1n]]) {
      expect(() => envs.step(bad)).toThrow(/is not in the action space/);
    }
    expect([...envs.step([1, 0])[0]]).toEqual([1, 0]);
    expect([...envs.step([-1, -1])[0]]).toEqual([0, 0]);
  });

  test('says what is wrong with a call', () => {
    const envs = build(2, { maxEpisodeSteps: 1, autoreset: 'disabled' });
    expect(() => envs.step([1, 1])).toThrow(/before reset/);
    expect(() => envs.reset({ options: { reset_mask: [1, 0] } })).toThrow(/first reset/);
    expect(() => envs.reset({ seed: [1] })).toThrow(/list of 2 seeds/);
    expect(() => envs.reset({ seed: -1 })).toThrow(/A seed must be/);
    envs.reset();
    expect(() => envs.step(1)).toThrow(/list of 2 actions/);
    envs.step([1, 1]);
    envs.reset({ options: { reset_mask: [1, 0] } });
    expect(() => envs.step([1, 1])).toThrow(/environment 1 has ended/);
    expect(() => build(2, { autoreset: 'NEXT_STEP' })).toThrow(/Did you mean next-step/);
  });

  test('batches its Discrete action space as Gymnasium does', () => {
    expect(build(3, { maxEpisodeSteps: 1 }).actionSpace).toEqual(new MultiDiscrete([2, 2, 2]));
  });
});

test('seed + i stays exact past the largest safe number', () => {
  const envs = new SyncVectorEnv(Array(3).fill(() => make('CartPole-v1')));
  const [observations] = envs.reset({ seed: Number.MAX_SAFE_INTEGER });
  expect(observations[2]).toEqual(make('CartPole-v1').reset({ seed: 2n ** 53n + 1n })[0]);
  expect(envs.observationSpace.contains(observations)).toBe(true);
  expect(envs.observationSpace.contains(envs.observationSpace.sample())).toBe(true);
  expect(envs.observationSpace.contains(observations.slice(1))).toBe(false);
});

test('under same-step autoreset, every episode has its full length in final_info', () => {
  const limited = (steps) => () =>
    new RecordEpisodeStatistics(new TimeLimit(new Corridor(), steps));
  const envs = new SyncVectorEnv([limited(2), limited(99)], { autoreset: 'same-step' });
  envs.reset();
  for (let episode = 0; episode < 3; episode++) {
    expect(envs.step([1, 1])[4]).toEqual({});
    expect(envs.step([1, 1])[4]).toMatchObject({
      final_obs: [2, null],
      _final_info: [true, false],
      final_info: { episode: { l: [2, 0], _l: [true, false] } },
    });
  }
});

test('factories must make separate environments with equal spaces', () => {
  const one = new Corridor();
  expect(() => new SyncVectorEnv([one])).toThrow(/list of functions/);
  expect(() => new SyncVectorEnv([])).toThrow(/list of functions/);
  expect(() => new SyncVectorEnv([() => one, () => one])).toThrow(/must make a new one/);
  expect(() => new SyncVectorEnv([() => one, () => new Corridor({ length: 5 })])).toThrow(
    /both Discrete\(10\) and Discrete\(5\)/,
  );
});
