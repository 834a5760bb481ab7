import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The folder that holds looplab's package.json: a checkout, or a folder in node_modules. */
export const packageRoot: string = resolve(fileURLToPath(new URL('../..', import.meta.url)));

export const packageVersion: string = JSON.parse(
  readFileSync(join(packageRoot, 'package.json'), 'utf8'),
).version;

/** A compiled module, for a worker or a child process: those cannot run TypeScript. */
export function builtFile(...path: string[]): string {
  return join(packageRoot, 'dist', ...path);
}

/** The compiled file behind a name such as `looplab/gym`. */
export function entryPointOf(name: string): string {
  return builtFile(name.slice('looplab/'.length), 'index.js');
}
