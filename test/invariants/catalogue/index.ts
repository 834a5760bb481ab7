import { checkLoop, formatReport } from 'looplab/invariants';
import { expect } from 'vitest';
import { flawedLoops } from './flawed.ts';
import { flawedFeatureLoops } from './flawed-features.ts';

export { correctLoops } from './correct.ts';
export const allFlawedLoops = [...flawedLoops, ...flawedFeatureLoops];

/**
 * The cases of a short search are the first ones of the default search with that seed. So a catch
 * in a short one is a catch by the default, and saves most of the time.
 */
export async function expectCaught({ make, breaks, declares }, seed) {
  const search = (runs) => checkLoop(make(), { seed, declares, only: [breaks], runs });
  const quick = await search(250);
  const { verdict } = quick.verdict === 'violated' ? quick : await search(undefined);
  expect(verdict, `with seed ${seed}`).toBe('violated');
}

export async function expectCleared(loop, options) {
  const report = await checkLoop(loop, options);
  expect(report.verdict, formatReport(report)).toBe('holds');
}
