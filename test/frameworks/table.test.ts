import { expect, test } from 'vitest';
import { root } from '../support/cli.ts';
import { inProcess } from '../support/in-process.ts';
import { sized } from '../support/size.ts';
import { page, tableFrom, tableOnPage } from './page.ts';

test('the table is what the command prints, versions and all', async () => {
  expect(await tableFrom('--exhaustive', sized('2', '3'))).toBe(tableOnPage);
});

test('the counterexample is what its command prints', async () => {
  const [, command, story] = page.match(/```text\n\$ npx looplab (.*)\n…\n([^`]+)```/);
  const { code, stdout } = await inProcess(command.split(' '), { cwd: root });
  expect(stdout).toContain(story);
  expect(code).toBe(1);
});
