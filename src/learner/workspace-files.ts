// Workspaces are copied, zipped and handed in, so a link in one may lead anywhere. Nothing here
// writes through a link.
import { existsSync } from 'node:fs';
import { lstat, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { targetInside } from '../host/inside.ts';
import { saveFile } from '../host/save.ts';
import { hashContent } from '../loop/snapshot.ts';
import { InputError } from '../text/input-error.ts';

/** The folder of a workspace that belongs to looplab. It is hidden, so it is never judged. */
export const STATE = '.looplab';

/** Saves a file of a workspace. A link that stands in its place is replaced. */
export async function saveInside(
  workspace: string,
  path: string,
  content: string | Uint8Array,
): Promise<void> {
  const file = join(workspace, path);
  let folder = dirname(file);
  while (!existsSync(folder)) folder = dirname(folder);
  if (!existsSync(workspace) || (await targetInside(workspace, folder)) === undefined) {
    throw new InputError(
      `${dirname(file)} is gone, or is a link that leads out of the workspace. Put a real folder there.`,
    );
  }
  if (await isLink(file)) await rm(file);
  await saveFile(file, content);
}

export function isLink(file: string): Promise<boolean> {
  return lstat(file).then(
    (stats) => stats.isSymbolicLink(),
    () => false,
  );
}

/** Copies a file, byte for byte, to a name that only those bytes have. Gives the copy's path. */
export async function keepCopy(workspace: string, file: string, name: string): Promise<string> {
  const bytes = await readFile(file);
  const day = new Date().toISOString().slice(0, 10);
  const path = join(STATE, 'copies', `${day}-${hashContent(bytes).slice(0, 10)}`, name);
  await saveInside(workspace, path, bytes);
  return join(workspace, path);
}
