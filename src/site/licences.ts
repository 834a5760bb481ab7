// A published site passes other people's code on, and their licences ask to go with it.
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Built } from '../host/esbuild.ts';
import { packageRoot } from '../host/package.ts';
import { readText } from '../host/read.ts';

/** The files that went into a build. */
export const inputsOf = ({ metafile }: Built): string[] =>
  Object.keys(metafile.inputs).map((path) => resolve(packageRoot, path));

/** The name, version and licence of each package that one of these files belongs to. */
export async function noticesFor(files: readonly string[]): Promise<string[]> {
  const notices: string[] = [];
  for (const folder of new Set(files.flatMap(packageOf))) {
    if (!existsSync(join(folder, 'package.json'))) continue;
    const { name, version, license } = JSON.parse(await readText(join(folder, 'package.json')));
    const file = (await readdir(folder)).find((one) => /^licen[cs]e(\.|$)/i.test(one));
    const text = file === undefined ? '' : await readText(join(folder, file));
    notices.push(`${name} ${version} (${license})\n\n${text.trim()}\n`);
  }
  return notices;
}

export function licencesText(notices: readonly string[]): string {
  return [...new Set(notices)].sort().join(`\n${'-'.repeat(80)}\n\n`);
}

function packageOf(file: string): string[] {
  return /^.*[/\\]node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/.exec(file)?.slice(0, 1) ?? [];
}
