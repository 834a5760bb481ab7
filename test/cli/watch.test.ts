import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith, start, writeFiles } from '../support/cli.ts';
import { learner, twoChapters } from '../support/learner.ts';
import { eventually } from '../support/terminal.ts';

/** Watch mode with its output piped and its input closed. `prints` looks only at what is new. */
function watch(cwd, ...flags) {
  const started = start(flags, { cwd });
  started.child.stdin.end();
  let seen = 0;
  const prints = async (text) => {
    await eventually(() => expect(started.output.stdout.slice(seen)).toContain(text));
    seen = started.output.stdout.indexOf(text, seen) + text.length;
  };
  return { ...started, prints };
}

it('makes a workspace and begins, when it is given nothing at all', async () => {
  const { prints, output } = watch(folderWith());
  await prints('Chapter 01-first-loop begins');
  await prints(`Edit  ${join('workspace', 'exercises', '01-first-loop', 'first-loop.ts')}`);
  expect(output.stdout).not.toContain('\x1b');
});

it.each([[[]], [['--poll']]])('prints each pass and moves on by itself, with %j', async (flags) => {
  const { dir, solve } = await learner(twoChapters());
  const { prints } = watch(dir, ...flags);
  await prints('✗ failed  steps-left');
  for (const [id, ...next] of [
    ['steps-left', '✗ failed  overspend', '1 of 4 passed'],
    ['overspend', '✗ failed  budget-property'],
    ['budget-property', 'Chapter 02-limits begins', '✗ failed  may-step'],
    ['may-step', 'All 4 exercises pass'],
  ]) {
    solve(id);
    for (const text of [`✓ passed  ${id}`, ...next]) await prints(text);
  }
});

it('survives saves by renaming, and a deleted file, folder or workspace', async () => {
  const { dir, file, write, solve } = await learner();
  const { prints } = watch(dir);
  await prints('✗ failed  steps-left');
  for (const answer of [41, 42]) {
    writeFileSync(`${file('steps-left')}.tmp`, `export const stepsLeft = () => ${answer};`);
    renameSync(file('steps-left'), `${file('steps-left')}~`);
    renameSync(`${file('steps-left')}.tmp`, file('steps-left'));
    await prints(`got       ${answer}`);
  }
  for (const gone of [file('steps-left'), join(dir, 'exercises'), dir]) {
    rmSync(gone, { recursive: true });
    await prints('- missing  steps-left');
    write('steps-left', 'export const stepsLeft = () => 43;');
    await prints('got       43');
  }
  solve('steps-left');
  await prints('✓ passed  steps-left');
});

it('checks again when a helper file is saved', async () => {
  const { dir, write, solution } = await learner();
  writeFiles(dir, { 'lib/count.ts': 'export const stepsLeft = () => 7;' });
  write('steps-left', "export * from '../../lib/count.ts';");
  const { prints } = watch(dir);
  await prints('got       7');
  writeFiles(dir, { 'lib/count.ts': solution('steps-left') });
  await prints('✓ passed  steps-left');
});

it('starts where it is told to, and next time where it left off', async () => {
  const { dir, run } = await learner();
  const first = watch(dir, 'watch', 'overspend');
  await first.prints('✗ failed  overspend');
  first.child.kill();
  await watch(dir).prints('✗ failed  overspend');
  expect((await run('hint')).stdout).toContain('Hint 1 of 3 for overspend');
});

it('ends when the reader of its pipe has gone', async () => {
  const { dir, solve } = await learner();
  const { prints, child, exited } = watch(dir);
  await prints('Ctrl-C');
  child.stdout.destroy();
  solve('steps-left');
  expect(await exited).toMatchObject({ code: 0, stderr: '' });
});
