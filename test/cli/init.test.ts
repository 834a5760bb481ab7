import { spawnSync } from 'node:child_process';
import {
  cpSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith, looplab, root, writeFiles } from '../support/cli.ts';
import { inProcess } from '../support/in-process.ts';
import { learner, template, tool } from '../support/learner.ts';

const text = (...path) => readFileSync(join(...path), 'utf8');

/** looplab as npm installs it into a project: with its dependencies, and no dev dependency. */
function installed(project) {
  const home = join(project, 'node_modules', 'looplab');
  const { files, dependencies } = JSON.parse(text(root, 'package.json'));
  for (const name of [...files, 'package.json'])
    cpSync(join(root, name), join(home, name), { recursive: true });
  for (const name of Object.keys(dependencies)) {
    mkdirSync(dirname(join(project, 'node_modules', name)), { recursive: true });
    symlinkSync(join(root, 'node_modules', name), join(project, 'node_modules', name), 'junction');
  }
}

const runFrom = (project, ...args) =>
  spawnSync(process.execPath, [
    join(project, 'node_modules/looplab/src/launch/looplab.js'),
    ...args,
  ]);

/** Types are real only if a mistake is an error: `any` would let these through. */
function expectTypes(dir) {
  writeFiles(dir, {
    'probe.ts': `import fc from 'fast-check';
      import { z } from 'zod';
      import { hashContent } from 'looplab/loop';
      const a: fc.Arbitrary<string> = fc.nat();
      const b: number = z.string().parse('');
      const c: number = hashContent('');`,
  });
  const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc');
  const { stdout } = spawnSync(process.execPath, [tsc], { cwd: dir, encoding: 'utf8' });
  expect(stdout.match(/^\S+: error TS\d+/gm)).toEqual(
    [4, 5, 6].map((line) => `probe.ts(${line},13): error TS2322`),
  );
}

it('gives every starter and solution its types, also after the workspace is moved', async () => {
  const cwd = folderWith({ 'deeper/still/.keep': '' });
  await looplab(['init', 'work'], { cwd });
  expectTypes(join(cwd, 'work'));
  const moved = join(cwd, 'deeper', 'still', 'work');
  renameSync(join(cwd, 'work'), moved);
  cpSync(join(root, 'solutions'), join(moved, 'exercises'), { recursive: true });
  expectTypes(moved);
  expect(tool(moved, 'looplab', 'verify', 'allowlist').status).toBe(0);
});

it('is small, and holds no link', async () => {
  const { dir } = await learner();
  const stats = readdirSync(dir, { recursive: true }).map((path) => lstatSync(join(dir, path)));
  expect(stats.filter((stat) => stat.isSymbolicLink())).toEqual([]);
  expect(stats.reduce((sum, stat) => sum + (stat.isFile() ? stat.size : 0), 0)).toBeLessThan(
    20_000,
  );
});

it('lets npx run looplab, and keeps npx offline when it cannot', async () => {
  const { dir } = await learner();
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([key]) => !/^npm_/i.test(key)),
  );
  const shell = (line, cwd) => spawnSync(line, { cwd, env, shell: true, encoding: 'utf8' }).stdout;
  expect(shell('npm config get offline', dir).trim()).toBe('true');
  expect(shell('npx looplab list', join(dir, 'exercises'))).toContain('steps-left');
});

it('works from an installed package, and recovers when that is moved', () => {
  const top = folderWith();
  const [before, after] = [join(top, 'before'), join(top, 'after')];
  const outside = join(folderWith(), 'work');
  installed(before);
  for (const dir of [join(before, 'work'), outside]) runFrom(before, 'init', dir);
  expectTypes(outside);
  expect(tool(outside, 'vitest')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('npm install --save-dev --offline=false vitest'),
  });

  renameSync(before, after);
  expectTypes(join(after, 'work'));
  expect(tool(join(after, 'work'), 'looplab', 'list').status).toBe(0);
  expect(tool(outside, 'looplab', 'list')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('looplab init'),
  });
  runFrom(after, 'list', '--dir', outside);
  expect(tool(outside, 'looplab', 'list').status).toBe(0);
  expectTypes(outside);
});

it('adds what is missing, and keeps work and configuration', async () => {
  const { dir, run, file, read, starter } = await learner();
  const mine = {
    'exercises/01-budgets/steps-left.ts': '// mine',
    'tsconfig.json': '{ /* mine */ }',
    'vitest.config.mjs': '// mine',
    'package.json': '{ "name": "mine" }',
    '.npmrc': '# mine',
  };
  writeFiles(dir, mine);
  rmSync(file('overspend'));
  rmSync(join(dir, 'node_modules'), { recursive: true });
  expect((await run('init', '.')).stdout).toContain('Added 1 exercise to ., and kept the 3');
  expect(read('overspend')).toBe(starter('overspend'));
  for (const [path, content] of Object.entries(mine)) expect(text(dir, path)).toBe(content);
  expect(tool(dir, 'looplab', 'list').status).toBe(0);
});

it("leaves a project's own commands and settings alone", async () => {
  const project = folderWith({
    'package.json': '{}',
    'vite.config.ts': '',
    'real.js': '// real',
    'node_modules/.bin/tsc': '// theirs',
  });
  symlinkSync(join(project, 'real.js'), join(project, 'node_modules/.bin/looplab'));
  await inProcess(['init', project, '--course', template]);
  expect([
    text(project, 'node_modules/.bin/looplab'),
    text(project, 'node_modules/.bin/tsc'),
  ]).toEqual(['// real', '// theirs']);
  expect(readdirSync(project).filter((name) => /npmrc|vitest/.test(name))).toEqual([]);
});

it('refuses the course itself', async () => {
  expect((await inProcess(['init', template])).stderr).toContain('is the course itself');
});
