import { checkEnv } from 'looplab/invariants';
import { expect, test } from 'vitest';
import { seed } from '../../support/seed.ts';
import { partsOf } from './flawed.ts';
import { corridorWith } from './parts.ts';

const check = (bug, only) => checkEnv(corridorWith(partsOf(bug)), { seed, runs: 20, only });

test('a search that stopped at a violation gives no advice on coverage', async () => {
  expect(await check('NaN always', ['reward-is-finite'])).toMatchObject({
    verdict: 'violated',
    notes: [],
  });
});

test('one that went on after it still says how episodes ended', async () => {
  expect((await check('NaN always')).notes[0]).toMatch(/\d+ episodes.*terminated/);
});

test('when a fault keeps episodes from ending, a time limit is not the advice', async () => {
  const [note] = (await check('a four-part step')).notes;
  expect(note).toMatch(/no episode ended.*faulty call/i);
  expect(note).not.toContain('TimeLimit');
});
