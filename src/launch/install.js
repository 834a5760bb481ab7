import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('../../', import.meta.url);

/** Installs the locked dependencies, unless they are all there already. */
export function install() {
  if (isInstalled()) return;
  console.error('Installing dependencies. This needs the network; the course itself does not.');
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('Dependencies are missing. Run `npm install`, then try again.');

  // Started through Node, because on Windows `npm` is a batch file that would need a shell.
  const flags = ['--include=dev', '--ignore-scripts', '--global=false', '--dry-run=false'];
  const { status } = spawnSync(process.execPath, [npm, 'ci', ...flags], {
    cwd: root,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) throw new Error('`npm ci` failed. Mend what it reports above, then try again.');
}

function isInstalled() {
  const { packages } = readJson('package-lock.json');
  const { dependencies, devDependencies } = packages[''];
  return Object.keys({ ...dependencies, ...devDependencies }).every(
    (name) =>
      readJson(`node_modules/${name}/package.json`)?.version ===
      packages[`node_modules/${name}`].version,
  );
}

/** @param {string} path */
function readJson(path) {
  const file = new URL(path, root);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}
