import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith, looplab, root } from '../support/cli.ts';
import { inProcess } from '../support/in-process.ts';

it.each([
  ['mini', 'success', 2],
  ['happy', 'success', 5],
  ['timeout', 'success', 6],
  ['invalid', 'rejected', 1],
  ['false_final', 'rejected', 1],
  ['stale', 'rejected', 6],
  ['budget', 'budget_exhausted', 3],
  ['empty_read', 'rejected', 4],
  ['tamper', 'rejected', 4],
])('%s ends as %s after %i steps', async (scenario, status, steps) => {
  const { code, json } = await inProcess(['demo', scenario, '--json']);
  expect(code).toBe(0);
  expect(json()).toMatchObject({ format: 1, status, steps, reason: expect.any(String) });
  expect(json().trace.map(({ step }) => step)).toEqual(
    Array.from({ length: steps }, (_, i) => i + 1),
  );
  if (scenario === 'empty_read') expect(JSON.stringify(json())).not.toContain('replace_file');
});

it.each(['false_final', 'stale'])('%s gets past a trusting acceptor', async (scenario) => {
  const { json } = await inProcess(['demo', scenario, '--acceptor', 'trusting', '--json']);
  expect(json().status).toBe('success');
});

it('explains the three layers', async () => {
  const { stdout } = await inProcess(['demo', 'timeout', '--explain']);
  expect(stdout).toMatch(/^step +action +new evidence +why$/m);
  expect(stdout).toMatch(/^1 +timeout +tool +policy +acceptor$/m);
});

it('saves a trace with every field of the released format', async () => {
  const file = join(folderWith(), 'new', 'trace.json');
  await looplab(['demo', 'stale', '--save', file]);
  const shape = (path) =>
    JSON.parse(readFileSync(path, 'utf8'), (_key, value) =>
      typeof value === 'object' ? value : typeof value,
    );
  expect(shape(file)).toMatchObject(shape(join(root, 'test', 'stored', 'trace-1.json')));
});

it.each([
  [['demo', 'stal'], 'Did you mean stale?'],
  [['demo', 'constructor'], 'There is no scenario'],
  [['demo', '--json'], 'Name a scenario'],
  [['demo', 'stale', '--acceptor', 'kind'], 'evidence, source-only, trusting'],
  [['dmeo'], 'Did you mean demo?'],
])('refuses %j', async (args, words) => {
  expect(await inProcess(args)).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
});
