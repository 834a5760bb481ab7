import { randomBytes } from 'node:crypto';
import { mkdir, open, realpath, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import stubbornFs from 'stubborn-fs';
import { withPath } from './file-error.ts';

/** On Windows, a virus scanner or an indexer can hold a file for a moment. */
const RENAME_TIMEOUT_MS = 3_000;

/**
 * Writes a whole file, or rejects and leaves the old one as it was. The content goes to a new file
 * first, which then takes the old one's name. We do not use write-file-atomic or atomically for
 * this: on a nearly full disk, both keep a file that was cut short and report success.
 */
export async function saveFile(path: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  // If the path is a link, the link stays and the file behind it is replaced.
  const target = await realpath(path).catch(() => path);
  const draft = join(dirname(target), `.looplab-${randomBytes(6).toString('hex')}.tmp`);
  try {
    await writeDraft(draft, content, target);
    await renameFile(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw withPath(error, path);
  }
}

/** Renames a file or a folder, and tries again while another program has it open. */
export function renameFile(from: string, to: string): Promise<void> {
  return stubbornFs.retry.rename({ timeout: RENAME_TIMEOUT_MS })(from, to);
}

/** Writes `draft`, with the owner and the permissions of the file that it will replace. */
async function writeDraft(
  draft: string,
  content: string | Uint8Array,
  target: string,
): Promise<void> {
  const old = await stat(target).catch(() => undefined);
  const file = await open(draft, 'wx', old?.mode);
  try {
    await file.writeFile(content);
    // Some disks say that they are full only now.
    await file.sync();
    if (old === undefined) return;
    // Not every user may set these, and not every disk has them.
    await file.chown(old.uid, old.gid).catch(() => {});
    await file.chmod(old.mode).catch(() => {});
  } finally {
    await file.close();
  }
}
