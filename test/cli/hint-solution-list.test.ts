import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { folderWith } from '../support/cli.ts';
import { inProcess } from '../support/in-process.ts';
import { learner } from '../support/learner.ts';

it('gives one more hint each time, for the current exercise or a named one', async () => {
  const { run, runProcess, solve } = await learner();
  solve('steps-left');
  for (const hints of [1, 2, 3, 3]) {
    expect((await run('hint')).stdout.match(/Hint \d of 3 for may-step/g)).toHaveLength(hints);
  }
  expect((await runProcess('hint', 'overspend')).stdout.match(/Hint \d/g)).toEqual(['Hint 1']);
});

it('shows a solution after a pass, or when asked twice for that same exercise', async () => {
  const { run, runProcess, solve, solution, write } = await learner();
  expect((await run('solution')).stdout).toContain('steps-left does not pass yet');
  expect((await run('solution', 'may-step')).stdout).toContain('may-step does not pass yet');
  expect((await runProcess('solution')).stdout).toBe(solution('steps-left'));
  solve('overspend');
  expect((await run('solution', 'overspend')).stdout).toBe(solution('overspend'));
  write('overspend', '// undone');
  expect((await run('solution', 'overspend')).stdout).toContain('does not pass yet');
});

it('lists where each exercise stands, and marks the current one', async () => {
  const { run, runProcess, solve, write } = await learner();
  solve('steps-left');
  write('may-step', '// begun');
  const { stdout } = await runProcess('list');
  expect(stdout).toMatch(/✓ passed +steps-left.*\n> … started +may-step.*\n +to do +overspend/);
  expect(stdout).toContain('1 of 4 passed');
  expect((await run('list', 'overspend', '--json')).json()).toMatchObject({
    format: 1,
    current: 'may-step',
    exercises: [{ id: 'overspend', kind: 'break', max_score: 2, standing: 'untouched' }],
  });
});

it('shows which bugs a specify exercise caught', async () => {
  const { run, write, solution } = await learner();
  write(
    'budget-property',
    solution('budget-property').replace('budget: fc.nat(5)', 'budget: fc.constant(3)'),
  );
  expect((await run('verify', 'budget-property')).stdout).toMatch(
    /Bugs caught, 1 of 2: +✓ goes-negative\n +Got through: +✗ zero-means-default[\s\S]*None of your cases/,
  );
});

it.each(['hint', 'solution', 'reset', 'lesson', 'list', 'watch'])(
  '%s takes --dir, and suggests a name for a typo',
  async (command) => {
    const { dir } = await learner();
    const { code, stderr } = await inProcess([command, 'overspnd', '--dir', dir]);
    expect(stderr).toContain('Did you mean overspend?');
    expect(code).toBe(2);
  },
);

it('refuses a whole chapter, and a folder that is no workspace', async () => {
  expect((await (await learner()).run('hint', '1')).stderr).toContain('Name one of its exercises');
  const other = folderWith();
  expect((await inProcess(['reset', '--all', '--dir', other])).stderr).toContain(
    'is not a workspace',
  );
  expect(readdirSync(other)).toEqual([]);
});
