import { expect, it } from 'vitest';
import { root } from '../support/cli.ts';
import { bothVerdicts, learner, tool } from '../support/learner.ts';

it('passes right answers of every kind under vitest, in any encoding', async () => {
  const { dir, course, write, solution } = await learner();
  for (const { id } of course.exercises) write(id, Buffer.from(`\ufeff${solution(id)}`, 'utf16le'));
  const { status, stdout } = tool(dir, 'vitest', 'run');
  expect(stdout).toContain('4 passed');
  expect(status).toBe(0);
});

it('reaches the verdicts of the sandbox, where Node alone would differ', async () => {
  const { dir, write, solution } = await learner();
  write('steps-left', 'export const stepsLeft = (b, u) => u > b ? new Promise(() => {}) : b - u;');
  write(
    'may-step',
    'export const mayStep = (b, u) => { Promise.reject(crypto.randomUUID()); return u + Date.now() < b; };',
  );
  write('overspend', `import 'node:fs';\n${solution('overspend')}`);
  const { native, sandbox } = await bothVerdicts(dir);
  expect(native).toEqual(sandbox);
  expect(native).toEqual({
    'steps-left': 'failed, 0/2 points',
    'may-step': 'passed',
    overspend: 'error, 0/2 points',
    'budget-property': 'failed, 0/2 points',
  });
  expect(tool(dir, 'vitest', 'run', 'may-step').status).toBe(0);
});

it('drives a whole loop as the sandbox does', async () => {
  const { dir, solve } = await learner(root);
  solve('whole-loop');
  expect(tool(dir, 'vitest', 'run', 'whole-loop').stdout).toContain('1 passed');
});
