import { join } from 'node:path';
import { createContext, runInContext } from 'node:vm';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { makeProgram } from '../../src/judge/sandbox/program.ts';
import { openSandbox } from '../../src/judge/sandbox/sandbox.ts';
import { quickjsWasm } from '../../src/judge/sandbox/wasm.ts';
import { folderWith, root } from '../support/cli.ts';

const TOUR = `
  import * as gym from 'looplab/gym';
  export function tour() {
    const rng = new gym.Rng(2n ** 70n);
    const batch = new gym.BatchedCorridor(5, { slip: 0.2, maxEpisodeSteps: 12 });
    batch.reset({ seed: 42 });
    const cells = Array.from({ length: 30 }, () => [...batch.step([1, 1, 1, 1, 0])[0]]);
    const pole = new gym.RecordEpisodeStatistics(gym.make('CartPole-v1', { maxEpisodeSteps: 1 }));
    const { learner } = gym.qLearning(gym.make('Corridor-v0'), { seed: 0, steps: 300, learningRate: 1 });
    return {
      draws: [rng.random(), rng.integers(0, 10), rng.integers(0, 2 ** 40)],
      cells,
      start: [...pole.reset({ seed: 0 })[0]],
      length: pole.step(0)[4].episode.l,
      values: learner.values(0),
      simd: batch.simd,
    };
  }`;

/** Bundles as for a page, and runs it where there is only the language itself. */
async function withoutNode(contents, expression) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    bundle: true,
    write: false,
    platform: 'browser',
    globalName: 'page',
  });
  return runInContext(`${outputFiles[0].text}; ${expression}`, createContext());
}

async function inSandbox(source, driver) {
  const driverFile = join(folderWith({ 'driver.js': driver }), 'driver.js');
  const sources = { paths: ['mine.ts'], read: async () => source };
  const program = await makeProgram('mine.ts', sources, {
    driverFile,
    lent: { 'looplab/gym': 'all' },
  });
  return (await openSandbox(program, await quickjsWasm())).call(null);
}

test('the sandbox, which has no WebAssembly, gets the same numbers as a page', async () => {
  const inPage = JSON.parse(await withoutNode(TOUR, 'JSON.stringify(page.tour())'));
  expect(inPage.simd).toBe(true);
  const answer = await inSandbox(TOUR, 'export const drive = ({ tour }) => tour();');
  expect(answer).toMatchObject({ value: { ...inPage, simd: false } });
});

test('the environment checker runs in the sandbox', async () => {
  const checker = JSON.stringify(join(root, 'dist', 'invariants', 'env', 'check-env.js'));
  const answer = await inSandbox(
    `import { Corridor } from 'looplab/gym';
     export default class extends Corridor { computeReward() { return NaN; } }`,
    `import { checkEnv } from ${checker};
     export const drive = (mine) => checkEnv(mine.default, { seed: 0, runs: 4, only: ['reward-is-finite'] });`,
  );
  expect(answer).toMatchObject({ value: { invariants: [{ counterexample: { steps: 1 } }] } });
});
