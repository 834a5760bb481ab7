import {
  type BuildFailure,
  type BuildOptions,
  type BuildResult,
  build,
  type OutputFile,
} from 'esbuild';
import type { Bundle, Location } from './location.ts';

export type Built = BuildResult<{ write: false; metafile: true }>;

/**
 * Bundles in memory, and prints nothing. By default the result is an ES module for the sandbox or
 * a browser, and no tsconfig.json that happens to lie nearby has any say in it.
 */
export function bundle(options: BuildOptions): Promise<Built> {
  return build({
    format: 'esm',
    platform: 'browser',
    target: 'es2023',
    tsconfigRaw: '{}',
    ...options,
    bundle: true,
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
}

/** The bundle among the files of a build that has one entry and an external source map. */
export function bundleIn(outputFiles: readonly OutputFile[]): Bundle {
  const text = (ending: string) => outputFiles.find(({ path }) => path.endsWith(ending))?.text;
  return { code: text('.js') ?? '', map: text('.map') ?? '' };
}

/** The first error of a failed build, or nothing if this is some other failure. */
export function firstBuildError(
  error: unknown,
): { message: string; location?: Location } | undefined {
  const [first] = (error as Partial<BuildFailure> | undefined)?.errors ?? [];
  if (!first?.location) return first && { message: first.text };
  const { file, line, column, lineText } = first.location;
  return { message: first.text, location: { file, line, column: column + 1, text: lineText } };
}
