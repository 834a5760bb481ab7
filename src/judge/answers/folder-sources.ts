import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { explainFileError } from '../../host/file-error.ts';
import { targetInside } from '../../host/inside.ts';
import type { Sources } from '../sandbox/compile.ts';
import { byteSources } from './byte-sources.ts';
import { isIgnored, isSource, LARGEST_SOURCE_BYTES, tooLarge } from './source-files.ts';

/** The code in a learner's folder. A link counts only if it leads to a file in that folder. */
export async function folderSources(folder: string): Promise<Sources> {
  const paths: string[] = [];

  async function walk(below: readonly string[]): Promise<void> {
    for (const entry of await readdir(join(folder, ...below), { withFileTypes: true })) {
      const path = [...below, entry.name];
      if (isIgnored(entry.name)) continue;
      if (entry.isDirectory()) await walk(path);
      else if (isSource(entry.name)) paths.push(path.join('/'));
    }
  }
  await walk([]);

  async function read(path: string): Promise<Uint8Array> {
    const file = await targetInside(folder, join(folder, path));
    if (file === undefined)
      throw new Error(`${path} is gone, or is a link that leads outside your folder`);
    const stats = await stat(file);
    if (!stats.isFile()) throw new Error(`${path} is not a file`);
    if (stats.size > LARGEST_SOURCE_BYTES) throw tooLarge(path);
    return readFile(file).catch((error) => {
      throw new Error(explainFileError(error) ?? `${path} could not be read`);
    });
  }

  return byteSources(paths.sort(), read);
}

/** One answer that is held in memory, at its proper path. */
export function textSources(path: string, text: string): Sources {
  return { paths: [path], read: async () => text };
}
