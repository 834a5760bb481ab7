import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { build } from 'esbuild';
import { packageRoot } from '../host/package.ts';
import { readText } from '../host/read.ts';
import type { SiteFiles } from './context.ts';

const installed = createRequire(import.meta.url).resolve;
const STYLE = join(packageRoot, 'src', 'site', 'style');
const FONTS = ['sans', 'serif', 'mono'].map((family) => `@fontsource/ibm-plex-${family}`);

/** What is the same for every course: the style sheet, its fonts, and the two WebAssembly programs. */
export async function sharedAssets(packages: readonly string[]): Promise<SiteFiles> {
  const { outputFiles } = await build({
    entryPoints: [join(STYLE, 'site.css')],
    // Never written.
    outdir: join(packageRoot, 'assets'),
    assetNames: '[name]',
    loader: { '.woff2': 'file' },
    write: false,
    bundle: true,
    minify: true,
  });
  const fonts = FONTS.map((name) => dirname(installed(`${name}/package.json`)));
  return new Map<string, string | Uint8Array>([
    ...outputFiles.map(({ path, contents }) => [`assets/${basename(path)}`, contents] as const),
    ['assets/icon.svg', await readFile(join(STYLE, 'icon.svg'))],
    ['assets/esbuild.wasm', await readFile(installed('esbuild-wasm/esbuild.wasm'))],
    ['assets/quickjs.wasm', await readFile(installed('@jitl/quickjs-wasmfile-release-sync/wasm'))],
    ['licences.txt', await licencesOf([...packages, ...fonts])],
    // Without it, GitHub Pages leaves out every file whose name starts with `_`.
    ['.nojekyll', ''],
  ]);
}

/** A published site passes other people's code on, and their licences ask to go with it. */
async function licencesOf(folders: readonly string[]): Promise<string> {
  const notices = new Set<string>();
  for (const folder of folders.filter((one) => existsSync(join(one, 'package.json')))) {
    const { name, version, license } = JSON.parse(await readText(join(folder, 'package.json')));
    const file = (await readdir(folder)).find((one) => /^licen[cs]e(\.|$)/i.test(one));
    const text = file === undefined ? '' : await readText(join(folder, file));
    notices.add(`${name} ${version} (${license})\n\n${text.trim()}\n`);
  }
  return [...notices].sort().join(`\n${'-'.repeat(80)}\n\n`);
}
