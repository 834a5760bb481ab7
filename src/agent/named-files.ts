import { isAbsolute, join, posix, relative } from 'node:path';
import { z } from 'zod';
import { readText } from '../files/read.ts';
import { parseJson } from '../text/json.ts';
import { isTestByName } from './protected.ts';

const WORD = /(?:"[^"]*"|'[^']*'|[^\s"';&|()<>])+|>+/g;
/** After these comes a module, whose file name may have an ending that the command leaves out. */
const LOADS = /(^|[/\\])(node(\.exe)?|tsx|ts-node|-m|-r|--require|--import)$/;
/** After these comes the command's own output, or the code that it measures. */
const NO_TEST = /^(>+|--check|--cov)$/;
/** A variable such as PYTHONPATH says where the code is found, and not what is run. */
const SEARCH_PATH = /^\w*PATH=/;
/** Given a folder, these run only the files in it that are named like tests. */
const PICKS_BY_NAME = /^(--test|discover|pytest|jest|vitest)$/;
const MEANT_FOR_TESTS = /test|spec|check|verif|accept|unit|integration/i;
/** A command that names one of these as a whole, as `eslint src` does, means the code to mend. */
const SOURCES = /^(src|lib|app|source|pkg|packages)?(\/?\*\*)?(\/?\*(\.[^./]+)?)?$/i;

/** With one of these, before or after it, a script's name may mean that of another package. */
const OTHER_PACKAGES =
  /^(--(workspaces?|recursive|filter|prefix|cwd|dir)|-(ws?|r|C|F)|workspaces?|turbo|lerna|nx)(=|$)/;

const manifestSchema = z.object({ scripts: z.record(z.string(), z.string()) });

/**
 * Patterns for what a test command names, also through the package.json scripts that it runs.
 * `node check.js` proves nothing if check.js may be rewritten. This reads words, and is no shell.
 * `paths` are the workspace's files.
 */
export async function namedBy(
  command: string,
  root: string,
  paths: readonly string[],
): Promise<string[]> {
  const packages = paths
    .filter((path) => posix.basename(path) === 'package.json')
    .map(posix.dirname);
  const patterns = new Set<string>();
  const followed = new Set<string>();

  async function followScript(
    word: string,
    folder: string,
    scripts: ReadonlyMap<string, string>,
  ): Promise<void> {
    for (const name of [`pre${word}`, word, `post${word}`]) {
      if (!scripts.has(name) || followed.has(`${folder}/${name}`)) continue;
      followed.add(`${folder}/${name}`);
      await follow(scripts.get(name) ?? '', folder);
    }
  }

  async function follow(text: string, startsIn: string): Promise<void> {
    const words = (text.match(WORD) ?? []).map((word) => word.replace(/["']/g, ''));
    for (const other of words.some((word) => OTHER_PACKAGES.test(word)) ? packages : []) {
      const theirs = await scriptsIn(join(root, other));
      for (const word of words) await followScript(word, other, theirs);
    }
    let folder = startsIn;
    let scripts = await scriptsIn(join(root, folder));
    for (const [at, word] of words.entries()) {
      const before = words[at - 1] ?? '';
      const value = word.replace(/^[\w-]+=|::.*$/g, '');
      if (before === '-c' && /\b(ba|da|z)?sh$/.test(words[at - 2] ?? ''))
        await follow(word, folder);
      if (/^[->]/.test(value) || word.startsWith('--cov') || NO_TEST.test(before)) continue;
      if (SEARCH_PATH.test(word) || (before === '-c' && words[at - 2] === 'node')) continue;
      const path = posix.normalize(
        (isAbsolute(value) ? relative(root, value) : join(folder, value)).replaceAll('\\', '/'),
      );
      if (path.startsWith('..')) continue;
      if (['cd', '--prefix', '-C'].includes(before) || word.startsWith('--prefix=')) {
        folder = path;
        scripts = await scriptsIn(join(root, folder));
        continue;
      }

      await followScript(word, folder, scripts);
      if (scripts.has(word) && !LOADS.test(before)) continue;
      if (SOURCES.test(posix.relative(folder, path))) continue;
      const earlier = words.slice(0, at);
      if (earlier.some((one) => PICKS_BY_NAME.test(one)) && mixesCodeAndTests(path, paths))
        continue;
      if (earlier.includes('unittest'))
        for (const file of modulesIn(path)) patterns.add(`/${file}`);
      const module = before === '-m' ? path.replaceAll('.', '/') : path;
      patterns.add(`/${module}`);
      if (LOADS.test(before)) patterns.add(`/${module}.*`);
    }
  }

  await follow(command, '.');
  return [...patterns];
}

/** Whether this is a folder of code whose tests, beside it, are protected by their own names. */
function mixesCodeAndTests(path: string, paths: readonly string[]): boolean {
  const folder = path.replace(/\/?$/, '/');
  if (MEANT_FOR_TESTS.test(folder)) return false;
  return paths.some((file) => file.startsWith(folder) && isTestByName(file));
}

/** The files that unittest may load for `checks.sums.Case`, whose last parts may name a class. */
function modulesIn(dotted: string): string[] {
  return dotted.split('.').map((_, at, parts) => `${parts.slice(0, at + 1).join('/')}.py`);
}

async function scriptsIn(folder: string): Promise<Map<string, string>> {
  const text = await readText(join(folder, 'package.json')).catch(() => '');
  return new Map(Object.entries(manifestSchema.safeParse(parseJson(text)).data?.scripts ?? {}));
}
