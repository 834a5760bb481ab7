import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { root } from './support/cli.ts';

// In a checkout, a package that only a development tool brings along can be imported all the same.
it('src imports only packages that an installed looplab has', () => {
  const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const imported = readdirSync(join(root, 'src'), { recursive: true })
    .filter((path) => path.endsWith('.ts'))
    .flatMap((path) => [
      ...readFileSync(join(root, 'src', path), 'utf8').matchAll(
        /(?:^(?:import(?! type)|export(?! type)|\})[^\n'`]* from |\bimport\()'((?:@[\w-]+\/)?[\w-]+)[/']/gm,
      ),
    ])
    .map(([, name]) => name);

  expect(imported).toContain('shiki');
  // What imports vitest is only ever run by a learner's own vitest.
  const known = ['looplab', 'vitest', ...Object.keys(dependencies)];
  const strangers = imported.filter((name) => !known.includes(name));
  expect([...new Set(strangers)]).toEqual([]);
});
