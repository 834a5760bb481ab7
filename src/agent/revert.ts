import { chmod, lstat, mkdir, readFile, rm, symlink } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { codeOf } from '../host/file-error.ts';
import { saveFile } from '../host/save.ts';
import { type FileState, stateAt } from './file-state.ts';
import { realPathIn } from './folder.ts';
import { type Change, keepCopy } from './undo-record.ts';

export interface UndoneFile {
  readonly path: string;
  /** `blocked`: a folder or a link is in the way, or the copy is damaged. The file was left. */
  readonly action: 'restored' | 'removed' | 'blocked';
  /** Whether someone had changed it after the run did. */
  readonly edited_since: boolean;
}

/** Puts one path back as it was, once there is a copy in `replaced` of what stands there now. */
export async function revert(
  { path, before, after }: Change,
  { root, originals, replaced }: Record<'root' | 'originals' | 'replaced', string>,
): Promise<UndoneFile | undefined> {
  const file = join(root, path);
  const now = await stateAt(file);
  if (now === before) return undefined;
  const edited_since = now !== after;
  const original = join(originals, path);
  const isLost = before?.startsWith('file') && (await stateAt(original)) !== before;
  if (isLost || !(await isFree(root, path))) return { path, action: 'blocked', edited_since };

  if (now?.startsWith('file')) await keepCopy(file, join(replaced, path));
  else if (now) await saveFile(join(replaced, path), `${now}\n`);
  await putBack(file, before, now, original);
  return { path, action: before === null ? 'removed' : 'restored', edited_since };
}

async function putBack(file: string, was: FileState, is: FileState, copy: string): Promise<void> {
  // A write would go through a link, and change the file that it points at.
  if (!was?.startsWith('file') || is?.startsWith('link')) await rm(file, { force: true });
  if (was?.startsWith('file')) {
    await saveFile(file, await readFile(copy));
    await chmod(file, (await lstat(copy)).mode);
  } else if (was) {
    await mkdir(dirname(file), { recursive: true });
    await symlink(was.slice('link '.length), file);
  }
}

/** Whether a file can be put at this path, and would really land there. */
async function isFree(root: string, path: string): Promise<boolean> {
  if (!(await isDirect(root, path))) return false;
  return lstat(join(root, path)).then(
    (stats) => !stats.isDirectory(),
    (error) => codeOf(error) === 'ENOENT',
  );
}

/** Whether no folder on the way to this path has become a link. */
export async function isDirect(root: string, path: string): Promise<boolean> {
  const parent = posix.dirname(path);
  return parent === '.' || (await realPathIn(root, join(root, parent))) === parent;
}
