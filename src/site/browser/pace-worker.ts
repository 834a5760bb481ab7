// Tells how fast a worker can compute here and now: 1 is a whole core of an ordinary computer.

/** A core of an AMD EPYC server does about 630,000. */
const ORDINARY_ROUNDS_A_MS = 500_000;
/** A busy system lets a short burst through at full speed, so this must outlast one. */
const SAMPLE_MS = 300;

const started = performance.now();
let state = 1;
let rounds = 0;
while (performance.now() - started < SAMPLE_MS) {
  for (let round = 0; round < 100_000; round++) state = Math.imul(state, 48_271) ^ round;
  rounds += 100_000;
}
// The state goes along so that the engine cannot leave out the work.
postMessage({ pace: rounds / (performance.now() - started) / ORDINARY_ROUNDS_A_MS, state });
