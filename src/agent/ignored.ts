import { existsSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { readTextOrEmpty } from '../host/read.ts';
import { exactPattern } from './protected.ts';

/** Never part of a workspace, whatever a .gitignore says. */
const ALWAYS = ignore({ allowRelativePaths: true }).add(
  `.git .hg .svn .jj node_modules .venv .tox .DS_Store
  __pycache__ .pytest_cache .mypy_cache .ruff_cache .nyc_output .hypothesis .coverage .eslintcache`.split(
    /\s+/,
  ),
);

/** As git does by default, letter case counts only where the disk tells it apart. */
const rulesOf = (patterns: string | readonly (string | Ignore)[]): Ignore =>
  ignore({ ignorecase: process.platform !== 'linux', allowRelativePaths: true }).add(patterns);

/** The rules of one file, and the way from its folder to a path in the workspace. */
interface IgnoreFile {
  readonly rules: Ignore;
  readonly localPath: (path: string) => string;
}

/** Whether a path, with `/` between folders and also after the name of one, is left out. */
export type IsIgnored = (path: string) => Promise<boolean>;

/**
 * Git's rules for what to leave out, with or without a repository. Each .gitignore is read once,
 * so nothing that happens during a run can take a file out of the snapshot.
 */
export async function ignoreRules(root: string, extra: readonly string[]): Promise<IsIgnored> {
  const asked = rulesOf(extra);
  const above = await layersAbove(root);
  const known = new Map<string, Promise<IgnoreFile[] | undefined>>();

  /** The layers that apply inside a folder, or undefined if the folder is itself left out. */
  function layersIn(folder: string): Promise<IgnoreFile[] | undefined> {
    const layers = known.get(folder) ?? load(folder);
    known.set(folder, layers);
    return layers;
  }

  async function load(folder: string): Promise<IgnoreFile[] | undefined> {
    if (folder !== '' && (await isIgnored(folder))) return undefined;
    const inherited = folder === '' ? above : await layersIn(parentOf(folder));
    const outer = (inherited ?? []).map((layer) => enter(layer, folder));
    const text = await readTextOrEmpty(join(root, folder, '.gitignore'));
    if (text === '') return outer;
    const localPath = (path: string): string => path.slice(folder.length);
    return [...outer, { rules: rulesOf(text), localPath }];
  }

  async function isIgnored(path: string): Promise<boolean> {
    if (ALWAYS.ignores(path) || asked.ignores(path)) return true;
    const layers = await layersIn(parentOf(path));
    return layers === undefined || leavesOut(layers, path);
  }
  return isIgnored;
}

/** Where a nearer file has taken a folder back in, this one may no longer leave out all of it. */
function enter(layer: IgnoreFile, folder: string): IgnoreFile {
  const { rules, localPath } = layer;
  if (folder === '' || !rules.ignores(localPath(folder))) return layer;
  return { rules: rulesOf([rules, `!${exactPattern(localPath(folder))}`]), localPath };
}

/** The nearest file that has an opinion decides. */
function leavesOut(layers: readonly IgnoreFile[], path: string): boolean {
  const opinions = layers.map(({ rules, localPath }) => rules.test(localPath(path)));
  return opinions.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}

/** The rules of a repository that the workspace is in, from its top down to the workspace. */
async function layersAbove(root: string): Promise<IgnoreFile[]> {
  const sources: [folder: string, file: string][] = [];
  let folder = root;
  while (!existsSync(join(folder, '.git'))) {
    if (dirname(folder) === folder) return [];
    folder = dirname(folder);
    sources.unshift([folder, '.gitignore']);
  }
  sources.unshift([folder, join('.git', 'info', 'exclude')]);

  const layers: IgnoreFile[] = [];
  for (const [from, file] of sources) {
    const way = from === root ? '' : `${relative(from, root).replaceAll(sep, '/')}/`;
    const rules = rulesOf(await readTextOrEmpty(join(from, file)));
    // A repository that ignores the whole workspace has nothing to say about what is in it.
    if (way !== '' && rules.ignores(way)) return [];
    layers.push({ rules, localPath: (path) => way + path });
  }
  return layers;
}

const parentOf = (path: string): string => path.replace(/[^/]+\/?$/, '');
