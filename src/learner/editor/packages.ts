import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packageRoot } from '../../host/package.ts';

/** The commands that a workspace borrows from wherever looplab is installed. */
export const TOOLS = {
  vitest: { name: 'vitest', bin: 'vitest.mjs' },
  tsc: { name: 'typescript', bin: 'bin/tsc' },
} as const;

/** Where a package is installed, as seen from the first of these folders that has it. */
export function packageFolder(name: string, folders: readonly string[]): string | undefined {
  for (const folder of folders) {
    try {
      return dirname(createRequire(join(folder, 'package.json')).resolve(`${name}/package.json`));
    } catch {
      // Not from here; try the next.
    }
  }
  return undefined;
}

/** Runs a tool in this process, where a debugger that started it can see it. */
export async function runTool(command: keyof typeof TOOLS, workspace: string): Promise<void> {
  const { name, bin } = TOOLS[command];
  const home = packageFolder(name, [workspace, packageRoot]);
  if (home) return import(pathToFileURL(join(home, bin)).href);
  console.error(
    `${name} is not installed, since looplab needs it only for this. To add it, run in ${workspace}:\n` +
      `  npm install --save-dev --offline=false ${name}${name === 'vitest' ? '@4' : ''}\n` +
      '`npx looplab verify` checks your answers without it.',
  );
  process.exitCode = 2;
}
