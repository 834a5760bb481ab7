import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));
const stamp = join(root, 'dist', 'built-from.txt');

/** Workspaces load these two modules by path, so each old path passes on to today's file. */
const RELEASED_PATHS = {
  'course/tools/packages.js': '../../learner/editor/packages.js',
  'course/tools/vitest-config.js': '../../learner/editor/vitest-config.js',
};

/** Compiles src/ into dist/, unless dist/ was built from exactly these sources. */
export function build() {
  const hash = hashOfSources();
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;

  rmSync(join(root, 'dist'), { recursive: true, force: true });
  runNode(join('node_modules', 'typescript', 'bin', 'tsc'), '--project', 'tsconfig.build.json');
  runNode(join('dist', 'site', 'prebuild.js'));
  for (const [path, target] of Object.entries(RELEASED_PATHS)) {
    const file = join(root, 'dist', path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `export * from '${target}';\n`);
  }
  writeFileSync(stamp, hash);
}

/** @param {string[]} args */
function runNode(...args) {
  const { status } = spawnSync(process.execPath, args, {
    cwd: root,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) throw new Error('looplab did not build. Mend the errors above, in src/.');
}

function hashOfSources() {
  const sources = readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.(ts|css|svg)$|build\.js$/.test(path))
    .map((path) => join('src', path))
    .sort();
  const hash = createHash('sha256');
  for (const path of [...sources, 'tsconfig.json', 'tsconfig.build.json', 'package-lock.json']) {
    hash.update(`${path}\0`).update(readFileSync(join(root, path)));
  }
  return hash.digest('hex');
}
