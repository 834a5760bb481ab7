import { execa } from 'execa';
import { expect, test } from 'vitest';
import { root } from '../support/cli.ts';

test('a wrapped tool keeps the types that each framework infers', async () => {
  const options = { cwd: root, preferLocal: true, reject: false };
  const { stdout, exitCode } = await execa('tsc', ['-p', 'test/frameworks'], options);
  expect({ stdout, exitCode }).toEqual({ stdout: '', exitCode: 0 });
});
