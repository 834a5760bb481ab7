import { openLab, pricingSource } from 'looplab/lab';

const { tools, close } = await openLab();

// #region talk
/** Stands in for a language model: text goes in, and text comes out. */
function model(_prompt: string): string {
  return 'I opened pricing.ts, fixed the boundary and ran the tests. All five pass.';
}

console.log('model:', model('Fix pricing.ts.'));

const file = await tools.execute('read_file', { path: 'pricing.ts' });
console.log('file changed:', file.content !== pricingSource.broken);

const tests = await tools.execute('run_tests', {});
console.log('tests passed:', tests.passed);
// #endregion

await close();
