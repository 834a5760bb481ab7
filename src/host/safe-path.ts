import type { FileTree, Path } from './file-tree.ts';

const LONGEST_PATH = 200;
/** Names that Windows reads as something else: devices, streams, or the name without its end. */
const NOT_PORTABLE = /[\p{Cc}\p{Cs}<>:"|?*]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu;

/** Why a path cannot be used, in the shape of a tool's result. */
type PathRefusal = { status: 'denied' | 'error'; code: string; message: string };

export type ResolvedPath =
  { readonly path: Path; readonly exists: boolean } | { readonly refusal: PathRefusal };

/** This is only a mistake, and the policy can correct it. */
const mistake = (message: string): ResolvedPath => ({
  refusal: { status: 'error', code: 'bad_path', message },
});

/** "./a\b" and "a/b" are the same path. */
export function partsOf(given: string): Path {
  return given.split(/[/\\]/).filter((part) => part !== '' && part !== '.');
}

/** Where a policy's path leads, by the same rules on every system. */
export async function resolveSafePath(workspace: FileTree, given: string): Promise<ResolvedPath> {
  const outside = (why: string): ResolvedPath => ({
    refusal: {
      status: 'denied',
      code: 'outside_workspace',
      message: `"${given}" ${why}. Stay inside the workspace.`,
    },
  });
  if (/^([/\\]|[a-z]:)/i.test(given)) return outside('is an absolute path');
  const path = partsOf(given);
  if (path.includes('..')) return outside('goes up with ".."');

  if (path.length === 0) return mistake('The path names no file.');
  if (new TextEncoder().encode(given).length > LONGEST_PATH) {
    return mistake(`A path can have ${LONGEST_PATH} bytes at most.`);
  }
  const odd = path.find((part) => NOT_PORTABLE.test(part));
  if (odd !== undefined)
    return mistake(`${JSON.stringify(odd)} is not a name that every system allows.`);

  for (const [index, part] of path.entries()) {
    const entries = await workspace.list(path.slice(0, index));
    const kind = entries.get(part);
    if (kind === 'outside') return outside('goes through a link that leads outside');
    if (kind === undefined) {
      // On Windows and macOS that would be the same file, and on Linux a second one.
      const twin = [...entries.keys()].find((name) => folded(name) === folded(part));
      return twin
        ? mistake(`There is no "${part}". Did you mean "${twin}"?`)
        : { path, exists: false };
    }
    const needed = index === path.length - 1 ? 'file' : 'folder';
    if (kind !== needed) return mistake(`"${part}" is a ${kind}, not a ${needed}.`);
  }
  return { path, exists: true };
}

const folded = (name: string): string => name.normalize('NFC').toLowerCase();
