// The batched corridor beside Gymnasium's SyncVectorEnv and a NumPy corridor: 1,024 corridors under
// a time limit, next-step autoreset, random actions made beforehand, one core at a time.
import { table } from '../src/cli/print.ts';
import { BatchedCorridor, make, Rng, SyncVectorEnv, type VectorEnv } from '../src/gym/index.ts';
import { startPeers } from './gym/python.ts';

const SIZE = 1_024;
const LIMIT = 100;
const SLIP = 0.2;
const SECONDS = 0.2;
const ROUNDS = 7;

const rng = new Rng(0);
const actions = Array.from({ length: 256 }, () =>
  Uint8Array.from({ length: SIZE }, () => rng.integers(0, 2)),
);

/** Calls `work` for one round, and gives how many of its units were done a second. */
function rate(units: number, work: () => void): number {
  const start = performance.now();
  let calls = 0;
  for (; performance.now() - start < SECONDS * 1000; calls++) work();
  return (calls * units * 1000) / (performance.now() - start);
}

function stepping(envs: VectorEnv<unknown, number>): () => number {
  envs.reset({ seed: 0 });
  return () =>
    rate(actions.length * SIZE, () => {
      for (const batch of actions) envs.step(batch);
    });
}

function drawing(random: () => number): () => number {
  return () =>
    rate(10_000, () => {
      let sum = 0;
      for (let draw = 0; draw < 10_000; draw++) sum += random();
      // The sum is used, or the compiler could leave the draws out.
      if (!(sum > 0)) throw new Error('The generator gave no numbers.');
    });
}

let state = 1n;
function bigintRandom(): number {
  state = BigInt.asUintN(128, state * 0x2360ed051fc65da44385df649fccf645n + 1n);
  const folded = BigInt.asUintN(64, state ^ (state >> 64n));
  return Number(BigInt.asUintN(64, (folded | (folded << 64n)) >> (state >> 122n)) >> 11n) / 2 ** 53;
}

const peers = await startPeers([SIZE, LIMIT, SLIP, SECONDS]).catch((error: Error) => {
  console.log(`Gymnasium and NumPy are NOT measured. ${error.message}`);
});
const contenders = new Map<string, () => number | Promise<number>>();
for (const [suffix, slip] of [
  ['', 0],
  ['-slippery', SLIP],
] as const) {
  const options = { slip, maxEpisodeSteps: LIMIT };
  const sync = new SyncVectorEnv<number, number>(
    Array(SIZE).fill(() => make('Corridor-v0', options)),
  );
  contenders.set(`batch${suffix}`, stepping(new BatchedCorridor(SIZE, options)));
  contenders.set(
    `plain${suffix}`,
    stepping(new BatchedCorridor(SIZE, { ...options, simd: false })),
  );
  contenders.set(`ours${suffix}`, stepping(sync));
  if (peers)
    for (const name of [`sync${suffix}`, `numpy${suffix}`])
      contenders.set(name, () => peers.rate(name));
}
contenders
  .set(
    'limbs',
    drawing(() => rng.random()),
  )
  .set('bigint', drawing(bigintRandom));

// They take turns, so that a busy moment slows them all, and the median leaves it out.
const rounds = new Map([...contenders.keys()].map((name) => [name, [] as number[]]));
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, measure] of contenders) rounds.get(name)?.push(await measure());
}
peers?.close();

const median = (name: string): number =>
  rounds.get(name)?.toSorted((a, b) => a - b)[ROUNDS >> 1] ?? NaN;
const millions = (name: string): string =>
  rounds.has(name) ? `${Number((median(name) / 1e6).toPrecision(3))}` : 'not measured';

const ROWS = {
  batch: 'BatchedCorridor',
  plain: 'BatchedCorridor, simd: false',
  numpy: 'NumPy, vectorised by hand',
  ours: "looplab's SyncVectorEnv",
  sync: "Gymnasium's SyncVectorEnv",
};
console.log(`\nMillions of steps a second, ${SIZE} corridors, median of ${ROUNDS} rounds`);
const speeds = Object.entries(ROWS).map(([name, title]) => [
  title,
  millions(name),
  millions(`${name}-slippery`),
]);
console.log(table([['', 'no slip', `slip ${SLIP}`], ...speeds], 2));
console.log(
  `\nMillions of random() a second: Rng ${millions('limbs')}, PCG64 on bigints ${millions('bigint')}\n`,
);

const TARGETS = [
  ['ours', 'sync', 1, "looplab's SyncVectorEnv against Gymnasium's"],
  ['batch', 'sync', 500, "The batch against Gymnasium's SyncVectorEnv"],
  ['batch', 'numpy', 5, 'The batch against NumPy'],
  ['batch-slippery', 'sync-slippery', 50, "The slippery batch against Gymnasium's"],
] as const;
console.log(`Beside ${peers?.versions ?? 'no Python peer'}`);
for (const [ours, theirs, target, title] of peers ? TARGETS : []) {
  const ratio = median(ours) / median(theirs);
  console.log(
    `  ${title}: ${ratio.toFixed(1)} times (target ${target}: ${ratio >= target ? 'met' : 'MISSED'})`,
  );
}
