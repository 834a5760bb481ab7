import {
  CartPole,
  Corridor,
  FrozenLake,
  make,
  OrderEnforcing,
  RecordEpisodeStatistics,
  TimeLimit,
} from 'looplab/gym';
import { describe, expect, test } from 'vitest';
import { recorded } from './recorded.ts';

const plain = (value) => (typeof value === 'number' ? value : Array.from(value));

/** Plays recorded episodes. `also(episode, step, info)` checks more; the reset is step -1. */
function replay(env, episodes, also = () => {}) {
  for (const episode of episodes) {
    const [first, info] = env.reset({ seed: episode.reset_seed });
    expect(plain(first)).toEqual(episode.reset_obs);
    also(episode, -1, info);
    episode.actions.forEach((action, t) => {
      const [observation, reward, terminated, truncated, info] = env.step(action);
      const expected = ['obs', 'reward', 'terminated', 'truncated'].map((key) => episode[key][t]);
      expect([plain(observation), reward, terminated, truncated]).toEqual(expected);
      also(episode, t, info);
    });
  }
}

describe('as Gymnasium played it', () => {
  test.each(recorded('corridor').cases)('corridor: $name', ({ max_episode_steps, episodes }) => {
    const env = max_episode_steps
      ? new TimeLimit(new Corridor(), max_episode_steps)
      : new Corridor();
    replay(new RecordEpisodeStatistics(env), episodes, ({ episode_stats }, t, { episode }) => {
      const ours = episode && { step: t, r: episode.r, l: episode.l };
      expect(ours).toEqual(episode_stats.find(({ step }) => step === t));
    });
  });

  const { slip, cases } = recorded('slippery');
  test.each(cases)('slippery corridor: $name $seed', ({ episodes }) => {
    replay(new Corridor({ slip }), episodes);
  });

  const lake = recorded('frozenlake');
  test.each(lake.cases)('FrozenLake: $name $seed', ({ episodes }) => {
    const env = make(lake.id);
    expect([env.unwrapped.map, env.maxEpisodeSteps]).toEqual([lake.map, lake.max_episode_steps]);
    replay(env, episodes, ({ prob, reset_prob }, t, info) => {
      expect(info).toEqual({ prob: prob[t] ?? reset_prob });
    });
  });

  test.each(recorded('edges').lakes)('other lakes: $options', ({ options, episodes }) => {
    replay(make('FrozenLake-v1', options), episodes);
  });

  const pole = recorded('cartpole');
  test.each(pole.cases)('CartPole: $name $seed', ({ episodes }) => {
    const env = make(pole.id);
    expect(env.maxEpisodeSteps).toBe(pole.max_episode_steps);
    replay(env, episodes, ({ state, reset_state }, t) => {
      const gaps = (state[t] ?? reset_state).map((x, i) => Math.abs(x - env.unwrapped.state[i]));
      expect(Math.max(...gaps)).toBeLessThan(1e-12);
    });
  });
});

test('CartPole starts between the bounds in its options, and pays nothing once it has fallen', () => {
  const env = new CartPole();
  env.reset({ options: { low: 0.25, high: 0.25 } });
  expect(env.state).toEqual([0.25, 0.25, 0.25, 0.25]);
  expect(env.step(0).slice(1, 3)).toEqual([1, true]);
  expect(env.step(0).slice(1, 3)).toEqual([0, true]);
});

test.each([
  ['corridor', '.A.......G', {}],
  ['frozen-lake', 'SFFF\nAHFH\nFFFH\nHFFG', { slippery: false }],
  ['cartpole', `${' '.repeat(20)}| -2.7°\n${'_'.repeat(20)}#${'_'.repeat(20)}`, {}],
])('%s renders as text', (id, text, options) => {
  const env = make(id, options);
  env.reset({ seed: 0 });
  env.step(1);
  expect(env.render()).toBe(text);
});

describe('wrappers', () => {
  const handWritten = () => ({ reset: () => [0, {}], step: () => [0, 2, true, false, { own: 1 }] });

  test('OrderEnforcing guards an environment that does not extend Env', () => {
    const env = new OrderEnforcing(handWritten());
    expect(() => env.step(0)).toThrow(/step\(\) was called before reset\(\)/);
    expect(() => env.render()).toThrow(/render\(\) was called before reset\(\)/);
    env.reset();
    expect(env.step(0)[1]).toBe(2);
    expect(() => env.render()).toThrow(/has no render/);
  });

  test('statistics keep the latest episodes, the time, and the info that was there', () => {
    let time = 0;
    const env = new RecordEpisodeStatistics(handWritten(), { bufferLength: 2, now: () => time });
    for (let episode = 0; episode < 3; episode++) {
      env.reset();
      time += 500;
      expect(env.step(0)[4]).toEqual({ own: 1, episode: { r: 2, l: 1, t: 0.5 } });
    }
    expect([env.episodeCount, env.returnQueue, env.lengthQueue]).toEqual([3, [2, 2], [1, 1]]);
  });

  test('they show the generator that the environment has now', () => {
    const corridor = new Corridor();
    const env = new OrderEnforcing(new TimeLimit(corridor, 5));
    env.reset({ seed: 1 });
    expect(env.rng).toBe(corridor.rng);
    expect(env.unwrapped).toBe(corridor);
  });

  test('a refused action uses up no time', () => {
    const env = new TimeLimit(new Corridor(), 2);
    env.reset();
    expect(() => env.step(2)).toThrow(/action 2 is not in the action space, Discrete\(2\)/);
    expect(env.step(1)[3]).toBe(false);
  });
});

test.each([
  [() => new Corridor().step(1), /step\(\) was called before reset\(\)/],
  [() => make('CartPole-v1').render(), /render\(\) was called before reset\(\)/],
  [() => new Corridor().reset(42), /reset takes its options as \{ seed, options \}/],
  [() => new Corridor().reset({ seed: -1 }), /A seed must be/],
  [() => new Corridor({ length: 1 }), /length must be a whole number from 2/],
  [() => new Corridor({ slip: 1.5 }), /slip must be a number from 0 to 1/],
  [() => new Corridor({ lenght: 5 }), /Did you mean length/],
  [() => new FrozenLake({ map: ['SF', 'G'] }), /equally long/],
  [() => new FrozenLake({ map: '5x5' }), /one of 4x4, 8x8/],
  [() => new TimeLimit(new Corridor(), 0), /time limit must be a whole number from 1/],
  [() => new TimeLimit(Corridor, 5), /TimeLimit needs an environment/],
  [() => new TimeLimit({ asynchronous: true }, 5), /cannot await/],
  [() => make('CartPole-v0'), /Did you mean CartPole-v1/],
  [() => make('constructor'), /There is no environment/],
  [() => make('CartPole-v1', { slip: 1 }), /has no 'slip'/],
])('refused with a reason: %s', (act, message) => {
  expect(act).toThrow(message);
});
