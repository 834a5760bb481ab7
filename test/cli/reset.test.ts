import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith, writeFiles } from '../support/cli.ts';
import { learner } from '../support/learner.ts';

it('keeps every version byte for byte, where it says', async () => {
  const { dir, run, write, read, starter } = await learner();
  const copies = [];
  for (const bytes of [Buffer.from('\ufeff// one\r\n', 'utf16le'), Buffer.from('// two')]) {
    write('steps-left', bytes);
    copies.push([/\.looplab\S+/.exec((await run('reset')).stdout)[0], bytes]);
    expect(read('steps-left')).toBe(starter('steps-left'));
  }
  for (const [copy, bytes] of copies) expect(readFileSync(join(dir, copy))).toEqual(bytes);
});

it('resets all, and brings back what is missing', async () => {
  const { runProcess, solve, file, read, starter, course } = await learner();
  solve('may-step');
  rmSync(file('overspend'));
  expect((await runProcess('reset', '--all')).stdout).toMatch(
    /Reset may-step[\s\S]*overspend was missing[\s\S]*2 of 4/,
  );
  for (const { id } of course.exercises) expect(read(id)).toBe(starter(id));
});

it('changes nothing if the copy cannot be made', async () => {
  const { dir, run, write, read } = await learner();
  write('steps-left', '// mine');
  writeFiles(dir, { '.looplab/copies': 'a file in the way' });
  expect((await run('reset', 'steps-left')).code).toBe(2);
  expect(read('steps-left')).toBe('// mine');
});

it('does not write through a link', async () => {
  const { run, file, read, starter } = await learner();
  const outside = join(folderWith({ 'notes.ts': '// elsewhere' }), 'notes.ts');
  rmSync(file('steps-left'));
  symlinkSync(outside, file('steps-left'));
  await run('reset', 'steps-left');
  expect([read('steps-left'), readFileSync(outside, 'utf8')]).toEqual([
    starter('steps-left'),
    '// elsewhere',
  ]);
});
