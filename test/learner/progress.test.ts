import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { loadCourse } from '../../src/course/course.ts';
import { isCurrent, ProgressFile } from '../../src/learner/progress.ts';
import { ProgressTracker } from '../../src/learner/tracker.ts';
import { workspaceSources } from '../../src/learner/workspace.ts';
import { folderWith, root, writeFiles } from '../support/cli.ts';
import { inProcess } from '../support/in-process.ts';
import { learner, twoChapters } from '../support/learner.ts';

const PROGRESS = '.looplab/progress.json';

/** Where steps-left stands for a new process, and whether it had to be judged to find out. */
async function lookAt(dir, course) {
  const tracker = new ProgressTracker(await loadCourse(course.folder), dir);
  onTestFinished(() => tracker.close());
  const attempt = vi.spyOn(tracker, 'attempt');
  const [standing] = (await tracker.standings()).values();
  return `${standing}, ${attempt.mock.calls.length > 0 ? 'judged' : 'remembered'}`;
}

it('binds a pass to the answer, its helpers and the course', async () => {
  const { dir, course, write, solution } = await learner(twoChapters());
  write('steps-left', "export * from '../../count.ts';");
  writeFiles(dir, { 'count.ts': solution('steps-left') });
  expect(await lookAt(dir, course)).toBe('passed, judged');
  expect(await lookAt(dir, course)).toBe('passed, remembered');
  writeFiles(dir, { 'count.ts': `\ufeff${solution('steps-left').replaceAll('\n', '\r\n')}` });
  expect(await lookAt(dir, course)).toBe('passed, remembered');
  writeFiles(course.folder, { 'chapters/01-budgets/new.ts': '' });
  expect(await lookAt(dir, course)).toBe('passed, judged');
  writeFiles(dir, { 'count.ts': 'export const stepsLeft = () => 0;' });
  expect(await lookAt(dir, course)).toBe('started, judged');
});

it('follows the file that grading would choose', async () => {
  const { dir, course, solution } = await learner();
  writeFiles(dir, { 'exercises/01-budgets/steps-left (1).ts': solution('steps-left') });
  expect(await lookAt(dir, course)).toBe('passed, judged');
  expect(await lookAt(dir, course)).toBe('passed, remembered');
});

it.each(['', '{"format":1,"passed":{"st', '[]', '{"format":1,"passed":7}'])(
  'loses no pass to the damaged file %j, and keeps a copy of it',
  async (damaged) => {
    const { dir, run, solve } = await learner();
    solve('steps-left');
    writeFiles(dir, { [PROGRESS]: damaged });
    const { stdout, stderr } = await run('list');
    expect(stdout).toContain('1 of 4 passed');
    expect(readFileSync(/is in (.+)/.exec(stderr)[1], 'utf8')).toBe(damaged);
    expect((await run('list')).stderr).toBe('');
  },
);

it('leaves the file of a later format alone, and still counts hints', async () => {
  const { dir, run, solve } = await learner();
  solve('steps-left');
  const later = '{ "format": 2, "passed": ["anything"] }';
  writeFiles(dir, { [PROGRESS]: later });
  expect((await run('hint')).stderr).toContain('A later looplab');
  expect((await run('hint')).stdout).toContain('Hint 2 of 3 for may-step');
  expect(readFileSync(join(dir, PROGRESS), 'utf8')).toBe(later);
});

it('goes on, and says so, where progress cannot be kept', async () => {
  const { dir, run, solve, course } = await learner();
  solve('steps-left');
  rmSync(join(dir, '.looplab'), { recursive: true });
  writeFiles(dir, { '.looplab': 'a file in the way' });
  const { stdout, stderr } = await run('list', '--course', course.folder);
  expect(stdout).toContain('1 of 4 passed');
  expect(stderr).toContain('Progress cannot be kept');
});

it('opens a stored format-1 workspace whole, and keeps fields that it does not know', async () => {
  const dir = folderWith();
  cpSync(join(root, 'test', 'stored', 'workspace-1'), dir, { recursive: true });
  const stored = JSON.parse(readFileSync(join(dir, PROGRESS), 'utf8'));
  const progress = await new ProgressFile(dir, expect.unreachable).read();
  expect(progress).toEqual(stored);
  expect(await isCurrent(progress.passed.allowlist.files, await workspaceSources(dir))).toBe(true);

  writeFiles(dir, { [PROGRESS]: JSON.stringify({ ...stored, streak: 3 }) });
  const run = async (...args) => (await inProcess(args, { cwd: dir })).stdout;
  expect(await run('list')).toMatch(/✓ passed +allowlist/);
  expect(await run('hint')).toContain('Hint 3 of 3 for parse-decision');
  expect(await run('solution', 'first-loop')).toContain('export async function runLoop');
  expect(JSON.parse(readFileSync(join(dir, PROGRESS), 'utf8')).streak).toBe(3);
});
