import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { BatchedCorridor, Corridor, Rng, SyncVectorEnv, TimeLimit } from 'looplab/gym';
import { expect, test } from 'vitest';
import wabt from 'wabt';
import { SIMD_BYTES } from '../../src/gym/batch/simd-bytes.ts';
import { root } from '../support/cli.ts';
import { sized } from '../support/size.ts';

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });
const seeds = fc.oneof(fc.nat(3), fc.maxSafeNat(), fc.bigInt({ min: 0n, max: 2n ** 80n }));

const runs = fc.record({
  size: fc.integer({ min: 1, max: 35 }),
  length: fc.oneof(fc.integer({ min: 2, max: 12 }), fc.constant(300)),
  slip: fc.oneof(fc.constantFrom(0, 0.2, 1), fc.double({ min: 0, max: 1, noNaN: true })),
  maxEpisodeSteps: maybe(fc.integer({ min: 1, max: 15 })),
  autoreset: fc.constantFrom('next-step', 'same-step', 'disabled'),
  seed: seeds,
  // Stretches of steps, each followed by a reset of some corridors, with or without a seed.
  stretches: fc.array(
    fc.record({
      steps: fc.nat(40),
      right: fc.constantFrom(0.5, 0.9),
      seed: maybe(seeds),
      dice: fc.nat(),
    }),
    { minLength: 1, maxLength: 4 },
  ),
});

function view([observations, rewards, terminated, truncated, { final_obs, _final_obs = [] }]) {
  const numbers = (list) => Array.from(list, Number);
  const finals = [..._final_obs].flatMap((has, i) => (has ? [[i, final_obs[i]]] : []));
  return [...[observations, rewards, terminated, truncated].map(numbers), finals];
}

test.each([true, false])('the batch equals SyncVectorEnv, with simd %s', (simd) => {
  const ends = { terminated: 0, truncated: 0, both: 0 };
  const holds = ({ size, length, slip, maxEpisodeSteps, autoreset, seed, stretches }) => {
    const single = () => new TimeLimit(new Corridor({ length, slip }), maxEpisodeSteps ?? 1e9);
    const slow = new SyncVectorEnv(Array(size).fill(single), { autoreset });
    const fast = new BatchedCorridor(size, { length, slip, maxEpisodeSteps, autoreset, simd });
    const resetBoth = (args) => expect([...fast.reset(args)[0]]).toEqual(slow.reset(args)[0]);
    expect(fast.simd).toBe(simd);
    resetBoth({ seed });

    for (const stretch of stretches) {
      const dice = new Rng(stretch.dice);
      const flips = (chance) => Array.from({ length: size }, () => Number(dice.random() < chance));
      for (let step = 0; step < stretch.steps; step++) {
        const actions = step % 2 ? flips(stretch.right) : Uint8Array.from(flips(stretch.right));
        const expected = view(slow.step(actions));
        expect(JSON.stringify(view(fast.step(actions)))).toBe(JSON.stringify(expected));

        const [, , terminated, truncated] = expected;
        ends.terminated += terminated[0];
        ends.truncated += truncated[0];
        ends.both += terminated[0] & truncated[0];
        const reset_mask = terminated.map((flag, i) => flag | truncated[i]);
        if (autoreset === 'disabled') resetBoth({ options: { reset_mask } });
      }
      resetBoth({ seed: stretch.seed, options: { reset_mask: flips(0.5) } });
    }
  };
  const stretches = [{ steps: 9, right: 1, dice: 0 }];
  const goalAtTheLimit = { size: 1, length: 3, slip: 0, maxEpisodeSteps: 2, seed: 0, stretches };
  fc.assert(fc.property(runs, holds), { numRuns: sized(100, 300), examples: [[goalAtTheLimit]] });
  expect(Math.min(...Object.values(ends))).toBeGreaterThan(0);
});

test.each([{}, { slip: 0.2 }, { simd: false }, { slip: 0.2, simd: false, autoreset: 'same-step' }])(
  'a step allocates nothing: %o',
  (options) => {
    // In a process of its own, where nothing else allocates and compiling is not left for later.
    const script = `
      import { BatchedCorridor } from 'looplab/gym';
      const batch = new BatchedCorridor(64, { maxEpisodeSteps: 12, ...${JSON.stringify(options)} });
      const actions = new Uint8Array(64).fill(1);
      batch.reset({ seed: 0 });
      function bytesAStep(steps) {
        gc();
        const before = process.memoryUsage().heapUsed;
        for (let step = 0; step < steps; step++) batch.step(actions);
        return (process.memoryUsage().heapUsed - before) / steps;
      }
      console.log(Math.min(...Array.from({ length: 5 }, () => bytesAStep(10_000))));`;
    const flags = [
      '--expose-gc',
      '--single-threaded',
      '--min-semi-space-size=64',
      '--input-type=module',
    ];
    const { stdout } = spawnSync(process.execPath, [...flags, '-e', script], { cwd: root });
    // The smallest object takes 12 bytes.
    expect(Math.abs(Number.parseFloat(stdout))).toBeLessThan(4);
  },
);

test('the bytes are those of simd-kernel.wat: after an edit, `npm run assemble`', async () => {
  const text = readFileSync(
    new URL('../../src/gym/batch/simd-kernel.wat', import.meta.url),
    'utf8',
  );
  const { buffer } = (await wabt()).parseWat('simd-kernel.wat', text).toBinary({});
  expect(SIMD_BYTES).toEqual([...buffer]);
});
