// Prints what your machine does, so no two runs agree.
import { BatchedCorridor, Corridor, Rng, SyncVectorEnv } from 'looplab/gym';
import { draftBatch } from './draft-batch.ts';

const COUNT = 1024;

// Made beforehand, or we would be timing the random numbers.
const rng = new Rng(0);
const script = Array.from({ length: 64 }, () =>
  Uint8Array.from({ length: COUNT }, () => rng.integers(2)),
);

function millionsASecond(envs: { step(actions: Uint8Array): unknown }, ms: number): number {
  const start = performance.now();
  let steps = 0;
  while (performance.now() - start < ms) {
    for (const actions of script) envs.step(actions);
    steps += script.length * COUNT;
  }
  return steps / (performance.now() - start) / 1000;
}

const contenders = {
  SyncVectorEnv: new SyncVectorEnv<number, number>(Array(COUNT).fill(() => new Corridor())),
  draftBatch: draftBatch(COUNT),
  BatchedCorridor: new BatchedCorridor(COUNT),
};

for (const [name, envs] of Object.entries(contenders)) {
  envs.reset();
  // The engine compiles a function properly only once it has run for a while.
  millionsASecond(envs, 150);
  const speed = millionsASecond(envs, 300).toFixed(1);
  console.log(`${name.padEnd(16)}${speed.padStart(8)} million steps a second`);
}
