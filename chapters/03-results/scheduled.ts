import fc from 'fast-check';
import { read, readAll } from './by-arrival.ts';

// #region property
const files = fc.subarray(['a.ts', 'b.ts', 'c.ts', 'd.ts']); // some of these, none twice

const eachGetsItsOwn = fc.asyncProperty(files, fc.scheduler(), async (paths, scheduler) => {
  const heldBack = (path: string) => scheduler.schedule(read(path), path);
  const lines = await scheduler.waitFor(readAll(paths, heldBack));
  return paths.every((path, index) => lines[index] === `${path} holds the text of ${path}`);
});
// #endregion

const { counterexample } = await fc.check(eachGetsItsOwn, { seed: 1 });
if (counterexample === null) throw new Error('The search should have found a bad order.');
const [paths, scheduler] = counterexample;
const finished = scheduler.report().map(({ label }) => label);
console.log('asked for:  ', paths.join(', '));
console.log('finished in:', finished.join(', '));
