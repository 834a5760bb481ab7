import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaNode } from 'execa';
import { root } from '../support/cli.ts';

export const page = readFileSync(join(root, 'docs', 'frameworks.md'), 'utf8').replaceAll('\r', '');

export const tableOnPage = page.match(/^\| Invariant .*(\n\|.*)+/m)[0];

/** What `npm run frameworks` prints. */
export async function tableFrom(...args) {
  const options = { cwd: root, nodeOptions: ['--import', 'tsx'] };
  return (await execaNode(join('docs', 'frameworks', 'table.ts'), args, options)).stdout;
}
