import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { explainFileError } from '../files/file-error.ts';
import { targetInside } from '../files/inside.ts';
import { readText } from '../files/read.ts';
import type { Sources } from '../sandbox/compile.ts';

export const LARGEST_SOURCE_BYTES = 1_000_000;

/** Folders and files that belong to tools, and can be huge. */
export const isIgnored = (name: string): boolean => /^(\.|node_modules$|__MACOSX$)/i.test(name);

/** Notepad saves `a.ts` as `a.ts.txt`, and Canvas calls the next one `a.ts-1.txt`. */
export const isSource = (name: string): boolean =>
  /\.([cm]?[jt]s|json)((-\d+)?\.txt)?$/i.test(name);

export const tooLarge = (path: string): Error =>
  new Error(`${path} is over the limit of ${LARGEST_SOURCE_BYTES / 1e6} MB a file`);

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

  async function read(path: string): Promise<string> {
    const file = await targetInside(folder, join(folder, path));
    if (file === undefined)
      throw new Error(`${path} is gone, or is a link that leads outside your folder`);
    const stats = await stat(file);
    if (!stats.isFile()) throw new Error(`${path} is not a file`);
    if (stats.size > LARGEST_SOURCE_BYTES) throw tooLarge(path);
    return readText(file).catch((error) => {
      throw new Error(explainFileError(error) ?? `${path} could not be read`);
    });
  }

  return { paths: paths.sort(), read };
}

/** One answer that is held in memory, at its proper path. */
export function textSources(path: string, text: string): Sources {
  return { paths: [path], read: async () => text };
}
