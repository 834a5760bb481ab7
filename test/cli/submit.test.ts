import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { folderWith, writeFiles } from '../support/cli.ts';
import { inProcess } from '../support/in-process.ts';
import { learner, template } from '../support/learner.ts';

it('packs answers and what they import, and shows the score that grading gives', async () => {
  const { dir, runProcess, write, solve, solution, course } = await learner();
  write('steps-left', "import type { N } from './types';\nexport * from '../../lib/count.js';");
  write('may-step', Buffer.from(`\ufeff${solution('may-step')}`, 'utf16le'));
  solve('overspend');
  writeFiles(dir, {
    'lib/count.ts': solution('steps-left'),
    'exercises/01-budgets/types.ts': 'export type N = number;',
    'exercises/01-budgets/scratch.ts': '// not imported',
    'secrets.json': '{}',
  });
  expect((await runProcess('submit')).stdout).toMatch(
    /total +6\/8[\s\S]*Hand in submission.zip \(6 files\)/,
  );

  const files = unzipSync(readFileSync(join(dir, 'submission.zip')));
  const helpers = ['lib/count.ts', 'exercises/01-budgets/types.ts'];
  expect(Object.keys(files)).toEqual(
    [...course.exercises.map(({ path }) => path), ...helpers].sort(),
  );
  const [roll, out] = [folderWith(), folderWith()];
  writeFiles(join(roll, 'ada'), files);
  await inProcess(['grade', roll, '--out', out, '--course', template]);
  expect(JSON.parse(readFileSync(join(out, 'grades.json'), 'utf8')).students).toMatchObject([
    { score: 6, max_score: 8 },
  ]);
});

it('says what it left out, and keeps a zip that was in the way', async () => {
  const { dir, run, write } = await learner();
  write('may-step', '//'.repeat(600_000));
  writeFiles(dir, { 'ada.zip': 'older' });
  const { stdout, stderr } = await run('submit', '--out', 'ada.zip');
  expect(stderr).toMatch(/Left out: .*may-step.ts is over the limit/);
  expect(readFileSync(join(dir, /\.looplab\S+/.exec(stdout)[0]), 'utf8')).toBe('older');
  expect((await run('submit', '--json')).json()).toMatchObject({
    format: 1,
    score: 0,
    max_score: 8,
  });
});

it('writes only to a name that ends in .zip', async () => {
  const { run, file, read, starter } = await learner();
  expect((await run('submit', '--out', file('may-step'))).code).toBe(2);
  expect(read('may-step')).toBe(starter('may-step'));
});
