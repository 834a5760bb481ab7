import { Rng } from 'looplab/gym';
import { describe, expect, it } from 'vitest';
import { nameOfCall } from '../../../src/invariants/env/failure.ts';
import { Player } from '../../../src/invariants/env/player/player.ts';
import { episode, saying, scriptOf } from './transcripts.ts';

/** Its observation is the latest action. Action 1 terminates, 2 truncates, and 3 returns nothing. */
const envWith = (parts) => ({
  actionSpace: { n: 4 },
  observationSpace: { n: 2 },
  reset: () => [0, {}],
  step: (action) => (action === 3 ? undefined : [action, -1, action === 1, action === 2, {}]),
  ...parts,
});
const play = (parts, script, watchers) => new Player(() => envWith(parts)).play(script, watchers);
const ONE_STEP = scriptOf(episode(1, [0]));
const fail = () => {
  throw new Error('no');
};

/** Every call that the instances get, each under the number of its instance. */
async function callsMade(...scripts) {
  const made = [];
  let instances = 0;
  const player = new Player(() => {
    const name = instances++;
    const spy =
      (method) =>
      (...args) => {
        made.push(`${name}.${method}(${args.map((arg) => JSON.stringify(arg))})`);
        return envWith({})[method]?.(...args);
      };
    return envWith({ reset: spy('reset'), step: spy('step'), close: spy('close') });
  });
  for (const script of scripts) await player.play(script);
  return made.join(' ');
}

describe('playing', () => {
  it('records what each call returned', async () => {
    const script = scriptOf(episode(1, [1]), episode(undefined, [2], 'bare'));
    const reset = {
      method: 'reset',
      types: ['number', 'object'],
      observation: '0',
      digest: '0',
      inSpace: true,
      hasNaN: false,
    };
    const step = {
      ...reset,
      method: 'step',
      types: ['number', 'number', 'boolean', 'boolean', 'object'],
      reward: '-1',
    };
    expect(await play({}, script)).toEqual({
      script,
      description: expect.objectContaining({ choices: 4 }),
      calls: [
        { ...reset, episode: 0, input: '{ seed: 1 }' },
        { ...step, episode: 0, input: '1', observation: '1', digest: '1', terminated: true },
        { ...reset, episode: 1, input: '' },
        {
          ...step,
          episode: 1,
          input: '2',
          observation: '2',
          digest: '2',
          inSpace: false,
          truncated: true,
        },
      ],
    });
  });

  it('reads no reward or flag from a reset, nor from what is not an array', async () => {
    const [reset] = (await play({ reset: () => [0, 1, true, true] }, ONE_STEP)).calls;
    const [, step] = (await play({ step: () => 7 }, ONE_STEP)).calls;
    const none = { reward: undefined, terminated: undefined, truncated: undefined };
    expect([reset, step]).toMatchObject([none, { ...none, types: 'number', observation: '7' }]);
  });

  it('calls reset in each form', async () => {
    const forms = [undefined, 0].flatMap((seed) =>
      ['bare', 'object', 'options'].map((form) => episode(seed, [], form)),
    );
    const { calls } = await play({}, scriptOf(...forms));
    expect(calls.map(({ input }) => input)).toEqual([
      '',
      '{}',
      '{ options: {} }',
      '{ seed: 0 }',
      '{ seed: 0 }',
      '{ seed: 0, options: {} }',
    ]);
  });

  it('describes one instance, plays each script on another, and closes them all', async () => {
    expect(await callsMade(ONE_STEP, scriptOf())).toBe(
      '0.close() 1.reset({"seed":1}) 1.step(0) 1.close() 2.close()',
    );
  });

  it('never steps past an end, and stops at a malformed answer', async () => {
    const episodes = [[1, 0], [2, 0], [3, 0], [0]].map((actions) =>
      episode(undefined, actions, 'bare'),
    );
    expect(await callsMade(scriptOf(...episodes))).toBe(
      '0.close() 1.reset() 1.step(1) 1.reset() 1.step(2) 1.reset() 1.step(3) 1.close()',
    );
  });

  it('has a neighbour take each step first, and reset it for each episode', async () => {
    const episodes = [[0, 0], [0]].map((actions) => episode(undefined, actions, 'bare'));
    const made = await callsMade({ ...scriptOf(...episodes), neighbour: true });
    expect(made.replace(/\{"seed":\d+\}/g, 'seed')).toBe(
      '0.close() 1.reset() 2.reset(seed) 2.step(0) 1.step(0) 2.step(0) 1.step(0) ' +
        '1.reset() 2.reset(seed) 2.step(0) 1.step(0) 1.close() 2.close()',
    );
  });

  it.each([1, 2, 3])(
    'resets a neighbour that action %i has stopped before it goes on',
    async (action) => {
      let made = 0;
      const seeds = [];
      const reset = ({ seed }) => [0, { resets: seeds.push(seed) }];
      const make = () =>
        envWith(made++ === 2 ? { reset, step: () => envWith({}).step(action) } : {});
      await new Player(make).play({ ...scriptOf(episode(1, [0, 0])), neighbour: true });
      expect([seeds.length, new Set([1, ...seeds]).size]).toEqual([2, 3]);
    },
  );

  it.each([[[]], [[0]]])(
    'needs no close method, and no neighbour before a step: %j',
    async (actions) => {
      expect(
        (await play({}, { ...scriptOf(episode(1, actions)), neighbour: true })).failure,
      ).toBeUndefined();
    },
  );

  it.each([() => envWith({ step: undefined }), () => undefined])(
    'plays nothing if a part is missing (%#)',
    async (make) => {
      expect(await new Player(make).play(ONE_STEP)).toMatchObject({
        calls: [],
        failure: undefined,
      });
    },
  );

  it('takes a class, and an async function', async () => {
    class Env {
      constructor() {
        Object.assign(this, envWith({}));
      }
    }
    for (const make of [Env, async () => envWith({})])
      expect((await new Player(make).play(ONE_STEP)).calls).toHaveLength(2);
  });

  it('awaits only an environment that says it is asynchronous', async () => {
    const typesWith = async (parts) => (await play(parts, ONE_STEP)).calls[0].types;
    expect(await typesWith({ reset: async () => [0, {}], asynchronous: true })).toEqual([
      'number',
      'object',
    ]);
    expect(await typesWith({ reset: async () => fail() })).toBe('promise');
  });
});

describe('watchers', () => {
  it('are told of each call before it is made', async () => {
    const told = [];
    const before = (during, logged) => told.push(`${logged} ${nameOfCall(during)}`);
    await play({}, { ...ONE_STEP, neighbour: true }, { before });
    const calls = [
      /^0 making/,
      /^0 sampling/,
      /^0 making/,
      /^0 reset\(\{ seed: 1 \}\)/,
      /^1 making/,
      /^1 reset.*second/,
      /^1 step.*second/,
      /^1 step\(0\)/,
      /^2 close\(\)/,
    ];
    expect(told).toEqual(calls.map(saying));
  });

  it('can stop a script early, which is no failure', async () => {
    expect(await play({}, ONE_STEP, { stopAt: 1 })).toMatchObject({
      calls: [{ method: 'reset' }],
      failure: undefined,
    });
  });

  it('say where something was thrown', async () => {
    const { failure } = await play({ step: fail }, ONE_STEP, { locate: () => ' (env.ts:1)' });
    expect(failure).toEqual({
      kind: 'threw',
      during: { method: 'step', input: '0' },
      message: saying(/threw.* no \(env\.ts:1\)/),
    });
    expect((await new Player(fail).play(ONE_STEP)).failure).toEqual({
      kind: 'threw',
      during: { method: 'make' },
      message: saying(/threw.* no$/),
    });
  });
});

describe('chance', () => {
  const lucky = { reset: () => [[Math.random(), Math.random()], {}] };
  const starts = async (script) =>
    (await play(lucky, script)).calls.map(({ observation }) => observation);

  it('is noted where Math.random was used, which is then put back', async () => {
    const { random } = Math;
    const { calls } = await play(lucky, ONE_STEP);
    expect(calls.map(({ usedGlobalChance }) => usedGlobalChance)).toEqual([true, undefined]);
    expect(Math.random).toBe(random);
  });

  it("depends on the script's chance, and on how far an episode is from the end", async () => {
    const [first, last] = await starts(scriptOf(episode(1), episode(1)));
    expect(await starts(scriptOf(episode(1)))).toEqual([last]);
    const [other] = await starts({ ...scriptOf(episode(1)), chance: 6 });
    expect(new Set([first, last, other].flatMap((pair) => JSON.parse(pair))).size).toBe(6);
  });

  const three = (rng) => [rng.random(), rng.random(), rng.random()].join(', ');
  const oneBad =
    (numbers = [1, NaN, 1]) =>
    () =>
      numbers.pop();

  it.each([
    ['an Rng', () => new Rng(1), three(new Rng(1))],
    ['a function', () => () => 0.5, '0.5, 0.5, 0.5'],
    ['nothing', () => undefined, undefined],
    ['something else', () => fail, undefined],
    ['a function that gives a NaN', oneBad, undefined],
  ])('is probed after a reset, where env.rng is %s', async (_what, rng, draws) => {
    const { calls } = await play({ rng: rng() }, { ...ONE_STEP, probe: true });
    expect(calls.map((call) => call.draws)).toEqual([draws, undefined]);
  });

  it('is not probed unless the script asks', async () => {
    expect((await play({ rng: new Rng(1) }, ONE_STEP)).calls[0].draws).toBeUndefined();
  });
});

describe('an observation that changes later', () => {
  async function changedTo(spoilAt) {
    const start = [0];
    let steps = 0;
    const step = () => [[++steps === spoilAt && start.fill(9).length], 0, false, false, {}];
    const { calls } = await play(
      { reset: () => [start, {}], step },
      scriptOf(episode(1, Array(spoilAt).fill(0))),
    );
    return calls.flatMap((call, index) => (call.changedTo ? [`${index} ${call.changedTo}`] : []));
  }

  it('is noticed some calls later, but is not held on to for ever', async () => {
    expect([await changedTo(1), await changedTo(16)]).toEqual([['0 [9]'], ['0 [9]']]);
    expect(await changedTo(2_000)).toEqual([]);
  });

  it('is not blamed on close()', async () => {
    const start = [0];
    const { calls } = await play({ reset: () => [start, {}], close: () => start[0]++ }, ONE_STEP);
    expect(calls[0].changedTo).toBeUndefined();
  });
});
