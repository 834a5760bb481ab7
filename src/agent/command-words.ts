// What one word of a test command says about the tests. This reads words, and is no shell.
import { posix } from 'node:path';
import { isTestByName } from './protected.ts';

const WORD = /(?:"[^"]*"|'[^']*'|[^\s"';&|()<>])+|>+/g;
/** After these comes a module, whose file name may have an ending that the command leaves out. */
export const LOADS = /(^|[/\\])(node(\.exe)?|tsx|ts-node|-m|-r|--require|--import)$/;
/** After these comes the command's own output, or the code that it measures. */
const NO_TEST = /^(>+|--check|--cov)$/;
/** A variable such as PYTHONPATH says where the code is found, and not what is run. */
const SEARCH_PATH = /^\w*PATH=/;
/** After these comes the name of a package to test, or a part of a test's name. */
const SELECTS = /^(-w|(--)?workspace|-F|--filter|--package|-k)$/;
/** Given a folder, these run only the files in it that are named like tests. */
const PICKS_BY_NAME = /^(--test|discover|pytest|jest|vitest|go)$/;
const TEST_WORD =
  /(?<![a-z])((unit)?test(s|ing)?|specs?|checks?|verif[a-z]+|acceptance|unit|integration)(?![a-z])/i;
/** A command that names one of these as a whole, as `eslint src` does, means the code to mend. */
const SOURCES = /^(src|lib|app|source|pkg|packages)?(\/?\*\*)?(\/?\*(\.[^./]+)?)?$/i;
const COMPILED = /\.(c|cc|cpp|cxx|java)$/i;

export const wordsOf = (command: string): string[] =>
  (command.match(WORD) ?? []).map((word) => word.replace(/["']/g, ''));

/** Whole words only: `smokeChecks` is, and `checkout` is not. */
export const isMeantForTests = (name: string): boolean =>
  TEST_WORD.test(name.replace(/([a-z])([A-Z])/g, '$1 $2'));

/** A word in its place. */
export interface Word {
  readonly words: readonly string[];
  readonly at: number;
  /** The word without `--option=` before it, or `::a_test` after it. */
  readonly value: string;
}

/** Whether the word is an option, or says something other than what is run. */
export function namesNothingToRun({ words, at, value }: Word): boolean {
  const [word = '', before = ''] = [words[at], words[at - 1]];
  if (/^[->]/.test(value) || word.startsWith('--cov') || NO_TEST.test(before)) return true;
  return SEARCH_PATH.test(word) || (before === '-c' && words[at - 2] === 'node');
}

/**
 * What to protect for a word, which as a path from `folder` is `path`. In doubt it protects:
 * the user is told, and can `--allow`. `paths` are the workspace's files.
 */
export function patternsFor(
  { words, at, value }: Word,
  path: string,
  folder: string,
  paths: readonly string[],
): string[] {
  const earlier = words.slice(0, at);
  const option = /^(-[\w-]+)=/.exec(words[at] ?? '')?.[1] ?? earlier.at(-1) ?? '';
  const inUnittest = earlier.includes('unittest');

  // Discovery looks for this name at every depth.
  if (inUnittest && /^(-p|--pattern)$/.test(option)) return [value];
  const selects = SELECTS.test(option) || (option === '-p' && earlier.includes('cargo'));
  if (selects && !paths.includes(path) && !isMeantForTests(path)) return [];
  if (SOURCES.test(posix.relative(folder, path))) return [];
  if (earlier.some((one) => PICKS_BY_NAME.test(one)) && mixesCodeAndTests(path, paths)) return [];
  // In `cc sum.c test_sum.c`, one file is the test, so the other is the code.
  const compilesATest = words.some(
    (one) => COMPILED.test(one) && isTestByName(posix.basename(one)),
  );
  if (compilesATest && COMPILED.test(path) && !isMeantForTests(path)) return [];

  const module = option === '-m' ? path.replaceAll('.', '/') : path;
  return [
    module,
    ...(LOADS.test(option) ? [`${module}.*`] : []),
    ...(inUnittest ? modulesIn(path) : []),
  ].map((pattern) => `/${pattern}`);
}

/** Whether this is a folder of code whose tests, beside it, are protected by their own names. */
function mixesCodeAndTests(path: string, paths: readonly string[]): boolean {
  const folder = path.replace(/\/?$/, '/');
  if (isMeantForTests(folder)) return false;
  return paths.some((file) => file.startsWith(folder) && isTestByName(file));
}

/** The files that unittest may load for `checks.sums.Case`, whose last parts may name a class. */
function modulesIn(dotted: string): string[] {
  return dotted.split('.').map((_, at, parts) => `${parts.slice(0, at + 1).join('/')}.py`);
}
