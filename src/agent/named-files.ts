import { isAbsolute, join, posix, relative } from 'node:path';
import {
  isMeantForTests,
  LOADS,
  namesNothingToRun,
  patternsFor,
  wordsOf,
} from './command-words.ts';
import { makeRecipes, packageScripts, type Scripts } from './scripts.ts';

/** With one of these, before or after it, a script's name may mean that of another package. */
const OTHER_PACKAGES =
  /^(--(workspaces?|recursive|filter|prefix|cwd|dir)|-(ws?|r|C|F)|workspaces?|turbo|lerna|nx)(=|$)/;
const MAKE = /^(g?make|MAKE)$/;

/**
 * Patterns for what a test command names, also through the package.json scripts and Makefile
 * recipes that it runs. `node check.js` proves nothing if check.js may be rewritten.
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

  async function followScripts(names: string[], folder: string, scripts: Scripts): Promise<void> {
    for (const script of names.flatMap((name) => scripts.get(name) ?? [])) {
      if (followed.has(`${folder}\0${script}`)) continue;
      followed.add(`${folder}\0${script}`);
      await follow(script, folder);
    }
  }

  async function follow(text: string, startsIn: string): Promise<void> {
    const words = wordsOf(text);
    for (const other of words.some((word) => OTHER_PACKAGES.test(word)) ? packages : []) {
      await followScripts(words.flatMap(withHooks), other, await packageScripts(join(root, other)));
    }
    let folder = startsIn;
    let scripts = await packageScripts(join(root, folder));
    for (const [at, word] of words.entries()) {
      const before = words[at - 1] ?? '';
      const value = word.replace(/^[\w-]+=|::.*$/g, '');
      if (before === '-c' && /\b(ba|da|z)?sh$/.test(words[at - 2] ?? ''))
        await follow(word, folder);
      if (namesNothingToRun({ words, at, value })) continue;
      const path = posix.normalize(
        (isAbsolute(value) ? relative(root, value) : join(folder, value)).replaceAll('\\', '/'),
      );
      if (path.startsWith('..')) continue;
      if (['cd', '--prefix', '-C'].includes(before) || word.startsWith('--prefix=')) {
        folder = path;
        scripts = await packageScripts(join(root, folder));
        continue;
      }

      await followScripts(withHooks(word), folder, scripts);
      if (words.slice(0, at).some((one) => MAKE.test(one))) {
        // The target's name is then protected too: make runs nothing if a file has that name.
        await followScripts([word], folder, await makeRecipes(join(root, folder), isMeantForTests));
      } else if (scripts.has(word) && !LOADS.test(before)) continue;
      for (const one of patternsFor({ words, at, value }, path, folder, paths)) patterns.add(one);
    }
  }

  await follow(command, '.');
  return [...patterns];
}

const withHooks = (script: string): string[] => [`pre${script}`, script, `post${script}`];
