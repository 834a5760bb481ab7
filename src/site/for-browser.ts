// How code gets into a site. looplab's own is bundled once, by prebuild.ts, and a course's when its
// site is built. The libraries are scripts of their own, so that both share one copy of each.
import { join } from 'node:path';
import type { BuildOptions } from 'esbuild';
import { type Built, bundle } from '../host/esbuild.ts';
import { builtFile, packageRoot } from '../host/package.ts';

/** What prebuild.ts writes. The files under `public` go into every site as they are. */
export const prebuilt = (...path: string[]): string => builtFile('site', 'prebuilt', ...path);

export const SHARED_LIBRARIES: readonly string[] = [
  ...['loop', 'gym', 'invariants', 'lab', 'course'].map((name) => `looplab/${name}`),
  'fast-check',
  'zod',
];

/** The name of a library's script, without `.js`. */
export const scriptOf = (library: string): string => `library-${library.replace('/', '-')}`;

export function bundleForBrowser(options: BuildOptions): Promise<Built> {
  return bundle({
    absWorkingDir: packageRoot,
    // Never written.
    outdir: join(packageRoot, 'assets'),
    minify: true,
    // A check's feedback names the classes of the values that it shows.
    keepNames: true,
    ...options,
  });
}
