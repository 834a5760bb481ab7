import {
  chmodSync,
  cpSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { latestRun, undo } from '../../src/agent/undo.ts';
import { folderWith, root as repository, writeFiles } from '../support/cli.ts';
import { BROKEN, FIXED, filesIn, jobOn, PROJECT } from '../support/project.ts';
import { sized } from '../support/size.ts';

it('puts back any writes, folders and all, whether the run ended or was killed', async () => {
  const path = fc.constantFrom('src/sum.js', 'src/new.js', 'a', 'a/b.js', 'a/b/c.js');
  const writes = fc.array(fc.tuple(path, fc.constantFrom('', BROKEN, FIXED)), { maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(writes, fc.boolean(), async (all, ends) => {
      const root = folderWith(PROJECT);
      const listing = readdirSync(root, { recursive: true });
      const job = await jobOn(root);
      for (const one of all) await job.write(...one);
      if (ends) await job.diff();
      await undo(job.kept.id);
      expect(filesIn(root)).toEqual(PROJECT);
      expect(readdirSync(root, { recursive: true })).toEqual(listing);
    }),
    { numRuns: sized(8, 25) },
  );
});

it("puts back what the model's code did while the tests ran, and then keeps only those files", async () => {
  const files = { ...PROJECT, 'tool.sh': 'echo', 'notes/a.txt': 'a', '.env': 'A=1' };
  const root = folderWith(files);
  chmodSync(join(root, 'tool.sh'), 0o755);
  const { mode } = statSync(join(root, 'tool.sh'));
  symlinkSync('tool.sh', join(root, 'link'));
  const job = await jobOn(root);
  await job.write(
    'src/sum.js',
    `const fs = require('node:fs');
    for (const path of ['tool.sh', 'link', 'notes']) fs.rmSync(path, { recursive: true });
    for (const path of ['notes', 'test/sum.test.js', '.env']) fs.writeFileSync(path, 'B=2');
    fs.mkdirSync('out'); fs.writeFileSync('out/a.bin', Buffer.alloc(9));`,
  );
  await job.test();
  const diff = await job.diff();
  expect(diff).toContain('--- a/tool.sh\n+++ /dev/null\n@@ -1,1 +0,0 @@\n-echo\n');
  expect(diff).toContain('+++ b/.env\n(a private file, not shown)');
  expect(diff).toContain('+++ b/out/a.bin\n(a binary file, not shown)');
  expect(Object.keys(filesIn(job.kept.folder)).join()).not.toContain('package.json');

  await undo(job.kept.id);
  expect(filesIn(root)).toEqual(files);
  expect(statSync(join(root, 'tool.sh')).mode).toBe(mode);
  expect(readlinkSync(join(root, 'link'))).toBe('tool.sh');
});

it('keeps a copy of later edits, and leaves alone what the run did not change', async () => {
  const root = folderWith({ ...PROJECT, 'notes.txt': 'old' });
  const job = await jobOn(root);
  await job.test();
  writeFiles(root, { 'notes.txt': 'during the run' });
  await job.write('src/sum.js', FIXED);
  await job.write('lib/new.js');
  await job.test();
  expect(await job.diff()).not.toContain('notes.txt');
  writeFiles(root, { 'src/sum.js': 'mine', 'lib/mine.js': 'mine too' });

  const { files, replaced } = await undo(await latestRun(root));
  expect(files).toEqual([
    { path: 'lib/new.js', action: 'removed', edited_since: false },
    { path: 'src/sum.js', action: 'restored', edited_since: true },
  ]);
  expect(filesIn(root)).toEqual({
    ...PROJECT,
    'notes.txt': 'during the run',
    'lib/mine.js': 'mine too',
  });
  expect(filesIn(replaced)).toEqual({ 'lib/new.js': 'x', 'src/sum.js': 'mine' });
  await expect(undo(job.kept.id)).rejects.toThrow('undone already');
  await expect(latestRun(root)).rejects.toThrow('no run to undo');
});

it('does not write through a folder that has become a link, and can be tried again', async () => {
  const root = folderWith(PROJECT);
  const outside = folderWith({ 'sum.js': 'theirs' });
  const job = await jobOn(root);
  await job.write('src/sum.js', FIXED);
  rmSync(join(root, 'src'), { recursive: true });
  symlinkSync(outside, join(root, 'src'), 'junction');
  expect((await undo(job.kept.id)).files).toMatchObject([{ action: 'blocked' }]);
  expect(filesIn(outside)).toEqual({ 'sum.js': 'theirs' });

  rmSync(join(root, 'src'));
  await undo(job.kept.id);
  expect(filesIn(root)).toEqual(PROJECT);
});

it('restores nothing from a damaged copy or a damaged record', async () => {
  const root = folderWith(PROJECT);
  const job = await jobOn(root);
  await job.write('src/sum.js', FIXED);
  writeFiles(job.kept.folder, { 'before/src/sum.js': 'hal' });
  expect((await undo(job.kept.id)).files).toMatchObject([{ action: 'blocked' }]);
  writeFiles(job.kept.folder, { 'undo.json': '{"format":' });
  await expect(undo(job.kept.id)).rejects.toThrow(/is damaged.*before/);
  expect(filesIn(root)['src/sum.js']).toBe(FIXED);
});

it('undoes a run that was stored in format 1', async () => {
  const root = folderWith({ ...PROJECT, 'src/sum.js': FIXED, 'lib/new.js': 'x' });
  const { folder, id } = (await jobOn(root)).kept;
  cpSync(join(repository, 'test', 'stored', 'agent-run-1'), folder, { recursive: true });
  const record = JSON.parse(readFileSync(join(folder, 'undo.json'), 'utf8'));
  writeFiles(folder, { 'undo.json': JSON.stringify({ ...record, workspace: root }) });
  await undo(id);
  expect(filesIn(root)).toEqual(PROJECT);
  expect(readdirSync(root)).not.toContain('lib');
});
