import { build } from 'esbuild';
import { builtFile, packageRoot } from '../files/package.ts';
import { compile, type Sources } from './compile.ts';
import { type Lent, PRELUDE, type Program } from './guest.ts';

/** What can be imported in the sandbox. Each is loaded once there, however many import it. */
const LIBRARIES = ['fast-check', 'zod', 'looplab/loop', 'looplab/gym'];

interface Trusted {
  readonly code: string;
  readonly imports: readonly string[];
}

const built = new Map<string, Promise<Trusted>>();

/** Compiles a subject, and gathers what else it takes to run it. */
export async function makeProgram(
  entry: string,
  sources: Sources,
  { driverFile, lent }: { driverFile: string; lent: Lent },
): Promise<Program> {
  const [subject, driver, prelude] = await Promise.all([
    compile(entry, sources, lent),
    buildOnce(driverFile),
    buildOnce(builtFile('sandbox', 'guest', 'prelude.js')),
  ]);
  const libraries: Record<string, string> = { [PRELUDE]: prelude.code };
  const needed = new Set([...subject.imports, ...driver.imports]);
  for (const name of needed) {
    const { code, imports } = await buildOnce(name);
    libraries[name] = code;
    for (const next of imports) needed.add(next);
  }
  return { subject: subject.bundle, lent, driver: driver.code, libraries };
}

function buildOnce(entry: string): Promise<Trusted> {
  const result = built.get(entry) ?? buildTrusted(entry);
  built.set(entry, result);
  return result;
}

async function buildTrusted(entry: string): Promise<Trusted> {
  const isLibrary = LIBRARIES.includes(entry);
  const { outputFiles, metafile } = await build({
    entryPoints: [entry.startsWith('looplab/') ? builtFile(entry.slice(8), 'index.js') : entry],
    absWorkingDir: packageRoot,
    external: LIBRARIES.filter((name) => name !== entry),
    write: false,
    bundle: true,
    metafile: true,
    format: 'esm',
    platform: 'browser',
    target: 'es2023',
    tsconfigRaw: '{}',
    // QuickJS parses a library again for every exercise, and less text is parsed sooner.
    minifyWhitespace: isLibrary,
    minifySyntax: isLibrary,
    logLevel: 'silent',
  });
  const imports = Object.values(metafile.outputs).flatMap((output) => output.imports);
  return { code: outputFiles[0]?.text ?? '', imports: imports.map(({ path }) => path) };
}
