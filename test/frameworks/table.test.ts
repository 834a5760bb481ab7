import { expect, test } from 'vitest';
import { looplab, root } from '../support/cli.ts';
import { page, tableFrom, tableOnPage } from './page.ts';

test('the table is what the command prints, versions and all', async () => {
  expect(await tableFrom('--exhaustive', '3')).toBe(tableOnPage);
});

test('the counterexample is what its command prints', async () => {
  const [, command, story] = page.match(/```text\n\$ npx looplab (.*)\n…\n([^`]+)```/);
  const { code, stdout } = await looplab(command.split(' '), { cwd: root });
  expect(stdout).toContain(story);
  expect(code).toBe(1);
});
