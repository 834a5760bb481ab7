// How esbuild turns looplab and a course's own modules into code for a browser.
import { readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { firstBuildError } from '../host/location.ts';
import { builtFile, packageRoot } from '../host/package.ts';
import { decodeText } from '../text/decode.ts';

export const browser = (name: string): string => builtFile('site', 'browser', `${name}.js`);

/** All that a browser does differently: these modules need Node, and each has a stand-in. */
const EDGES = new Map([
  ['esbuild', browser('edges/esbuild')],
  [builtFile('host', 'read.js'), browser('edges/read')],
  [builtFile('lab', 'open-lab.js'), browser('edges/open-lab')],
  [builtFile('judge', 'sandbox', 'trusted.js'), browser('edges/trusted')],
  [builtFile('judge', 'sandbox', 'wasm.js'), browser('edges/wasm')],
]);

const swapEdges: Plugin = {
  name: 'swap-edges',
  setup(builder) {
    builder.onResolve({ filter: /^looplab\/\w+$/ }, ({ path }) => ({
      path: builtFile(basename(path), 'index.js'),
    }));
    builder.onResolve({ filter: /^esbuild$|\/(read|open-lab|trusted|wasm)\.js$/ }, (asked) => {
      const path = EDGES.get(asked.path) ?? EDGES.get(resolve(asked.resolveDir, asked.path));
      return path === undefined ? undefined : { path };
    });
    // A course need not have these installed, and one copy of each is enough for a page.
    builder.onResolve({ filter: /^(fast-check|zod)(\/|$)/ }, ({ path, kind, pluginData }) =>
      pluginData
        ? undefined
        : builder.resolve(path, { kind, resolveDir: packageRoot, pluginData: true }),
    );
    builder.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: decodeText(await readFile(path)),
      loader: 'ts',
    }));
  },
};

export const FOR_BROWSER = {
  absWorkingDir: packageRoot,
  // Never written.
  outdir: join(packageRoot, 'assets'),
  write: false,
  bundle: true,
  metafile: true,
  minify: true,
  // A check's feedback names the classes of the values that it shows.
  keepNames: true,
  platform: 'browser',
  target: 'es2023',
  tsconfigRaw: '{}',
  logLevel: 'silent',
  plugins: [swapEdges],
} satisfies BuildOptions;

/** What keeps a course's own module from a browser, such as an import of `node:fs`. */
export async function whyNotPortable(file: string): Promise<string | undefined> {
  const plugins: Plugin[] = [
    {
      name: 'only-the-course',
      setup(builder) {
        builder.onResolve({ filter: /^(looplab|fast-check|zod)(\/|$)/ }, () => ({
          external: true,
        }));
      },
    },
    swapEdges,
  ];
  try {
    await build({ ...FOR_BROWSER, entryPoints: [file], format: 'esm', plugins });
    return undefined;
  } catch (error) {
    const problem = firstBuildError(error);
    if (problem === undefined) throw error;
    return `${problem.message} in ${basename(problem.location?.file ?? file)}`;
  }
}
