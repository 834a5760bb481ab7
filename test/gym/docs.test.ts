import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Corridor } from 'looplab/gym';
import { assertEnv, checkEnv } from 'looplab/invariants';
import { expect, test } from 'vitest';
import { bundleNative } from '../../src/host/bundle-native.ts';
import { correct } from '../invariants/env/correct.ts';
import { flawed } from '../invariants/env/flawed.ts';
import { folderWith, root } from '../support/cli.ts';
import { seed } from '../support/seed.ts';

const page = (name) => readFileSync(join(root, 'docs', `${name}.md`), 'utf8');

test.each(['gym', 'training'])(
  'the code in %s.md runs, and its environments are right',
  async (name) => {
    const examples = [...page(name).matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code);
    expect(examples.length).toBeGreaterThan(1);
    for (const example of examples) {
      const quiet = `const console = { log() {} };\n${example}`;
      const { code } = await bundleNative(join(folderWith({ 'example.ts': quiet }), 'example.ts'));
      const module = await import(
        pathToFileURL(join(folderWith({ 'built.mjs': code }), 'built.mjs')).href
      );
      if (module.default) await assertEnv(module.default, { seed, runs: 40 });
    }
  },
);

test('checking-environments.md names every invariant, and counts the catalogue', async () => {
  const text = page('checking-environments');
  const { invariants } = await checkEnv(Corridor, { seed, runs: 4, rules: 'corridor' });
  expect(invariants.filter(({ id }) => !text.includes(`\`${id}\``))).toEqual([]);
  expect(text).toContain(`${flawed.length} flawed environments and ${correct.length} right ones`);
});
