import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { saveFile } from '../../src/host/save.ts';
import { folderWith, looplab } from '../support/cli.ts';

it('replaces the file behind a link, and keeps its permissions', async () => {
  const folder = folderWith({ 'real.sh': 'old' });
  const [real, link] = [join(folder, 'real.sh'), join(folder, 'link.sh')];
  chmodSync(real, 0o775);
  const { mode } = statSync(real);
  symlinkSync(real, link);
  await saveFile(link, 'new');
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect([readFileSync(real, 'utf8'), statSync(real).mode]).toEqual(['new', mode]);
});

it('saves under the longest name that a disk allows', async () => {
  const file = join(folderWith(), 'a'.repeat(255));
  await saveFile(file, 'new');
  expect(readFileSync(file, 'utf8')).toBe('new');
});

it('names the file that it could not save, and leaves nothing behind', async () => {
  const folder = folderWith({ 'taken/inside': '' });
  const path = join(folder, 'taken');
  await expect(saveFile(path, 'new')).rejects.toMatchObject({ path, dest: undefined });
  expect(readdirSync(folder)).toEqual(['taken']);
});

it('tries a rename again after the brief EPERM of Windows', async () => {
  const cwd = folderWith({
    'trace.json': 'old',
    'scanner.cjs': `
      const fs = require('node:fs');
      const { rename } = fs;
      let refusals = 0;
      fs.rename = (from, to, done) =>
        refusals++ < 3 ? done(Object.assign(new Error('held'), { code: 'EPERM' })) : rename(from, to, done);
      process.on('exit', () => console.error(refusals > 3));`,
  });
  const env = { NODE_OPTIONS: '--require ./scanner.cjs' };
  const { code, stderr } = await looplab(['demo', 'happy', '--save', 'trace.json'], { cwd, env });
  expect([code, stderr]).toEqual([0, expect.stringContaining('true')]);
  expect(JSON.parse(readFileSync(join(cwd, 'trace.json'), 'utf8')).status).toBe('success');
});
