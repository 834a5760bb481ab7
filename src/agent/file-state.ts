import { createHash } from 'node:crypto';
import { createReadStream, type Stats } from 'node:fs';
import { lstat, readlink } from 'node:fs/promises';
import { codeOf } from '../host/file-error.ts';

/** What stands at a path: a file with this content, a link that points there, or nothing. */
export type FileState = `file ${string}` | `link ${string}` | null;

export const stateOfBytes = (bytes: Uint8Array): FileState =>
  `file ${createHash('sha256').update(bytes).digest('hex')}`;

/** For `.catch`: a file that has gone is no error, since others may be at work in the folder. */
export function ifMissing(error: unknown): undefined {
  if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined;
  throw error;
}

/** A link is never followed, and a pipe or a device never opened. */
export async function stateAt(file: string, known?: Stats): Promise<FileState> {
  const stats = known ?? (await lstat(file).catch(ifMissing));
  try {
    if (stats?.isSymbolicLink()) return `link ${await readlink(file)}`;
    if (!stats?.isFile()) return null;
    const hash = createHash('sha256');
    for await (const part of createReadStream(file)) hash.update(part);
    return `file ${hash.digest('hex')}`;
  } catch (error) {
    return ifMissing(error) ?? null;
  }
}
