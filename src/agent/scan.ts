import type { Stats } from 'node:fs';
import { lstat, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { InputError } from '../text/input-error.ts';
import { grouped } from '../text/words.ts';
import { type FileState, ifMissing, stateAt } from './file-state.ts';
import type { IsIgnored } from './ignored.ts';

export const MOST_ENTRIES = 20_000;
export const MOST_BYTES = 500 * 2 ** 20;
/** Some disks keep times no finer than this, so a newer file could change again unnoticed. */
const COARSEST_CLOCK_MS = 2_000;

export interface ScannedFile {
  readonly state: FileState;
  /** Changes at every write, even one that puts the old content back. It includes the ctime. */
  readonly stamp: string;
  readonly isExecutable: boolean;
}

/** A folder at one moment. Paths have `/` between folders. */
export interface Scan {
  readonly files: ReadonlyMap<string, ScannedFile>;
  readonly folders: ReadonlySet<string>;
}

/** Makes a function that looks at every file that is not ignored, and hashes those that changed. */
export function scanner(root: string, isIgnored: IsIgnored): () => Promise<Scan> {
  const settled = new Map<string, ScannedFile>();
  const limit = pLimit(16);

  async function scanFile(
    path: string,
    stats: Stats,
    startedAt: number,
  ): Promise<[string, ScannedFile]> {
    const stamp = [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join(' ');
    const known = settled.get(path);
    if (known?.stamp === stamp) return [path, known];
    const state = await stateAt(join(root, path), stats);
    const seen = { state, stamp, isExecutable: (stats.mode & 0o100) !== 0 };
    if (stats.ctimeMs < startedAt - COARSEST_CLOCK_MS) settled.set(path, seen);
    return [path, seen];
  }

  return async () => {
    const startedAt = Date.now();
    const { paths, folders } = await walk(root, isIgnored);
    const found = await limit.map(paths, async (path) => {
      const stats = await lstat(join(root, path)).catch(ifMissing);
      return stats ? [{ path, stats }] : [];
    });
    const sized = found.flat().sort((a, b) => b.stats.size - a.stats.size);
    if (sized.reduce((sum, { stats }) => sum + stats.size, 0) > MOST_BYTES) {
      throw tooLarge(
        root,
        `${MOST_BYTES / 2 ** 20} MiB, and the largest file is ${sized[0]?.path}`,
      );
    }
    const seen = await limit.map(found.flat(), ({ path, stats }) =>
      scanFile(path, stats, startedAt),
    );
    return { files: new Map(seen.filter(([, { state }]) => state !== null)), folders };
  };
}

/** Only names are read here, so a folder that is far too large is refused at once. */
async function walk(
  root: string,
  isIgnored: IsIgnored,
): Promise<{ paths: string[]; folders: Set<string> }> {
  const paths: string[] = [];
  const folders = new Set(['']);
  // A loop over a set also visits what is added on the way.
  for (const folder of folders) {
    const entries = await readdir(join(root, folder), { withFileTypes: true }).catch(ifMissing);
    for (const entry of entries ?? []) {
      const path = folder + entry.name + (entry.isDirectory() ? '/' : '');
      if (await isIgnored(path)) continue;
      if (entry.isDirectory()) folders.add(path);
      else paths.push(path);
      if (paths.length + folders.size > MOST_ENTRIES + 1) {
        throw tooLarge(root, `${grouped(MOST_ENTRIES)} files and folders`);
      }
    }
  }
  return { paths: paths.sort(), folders };
}

function tooLarge(root: string, limit: string): InputError {
  return new InputError(
    `${root} holds more than ${limit}. Give a smaller folder as --workspace, ` +
      'or leave out what the task does not need, with .gitignore or --ignore.',
  );
}

/** The paths at which two scans differ, in the way that `aspect` looks at. */
export function differences(
  before: Scan,
  after: Scan,
  aspect: (seen: ScannedFile, path: string) => string | null,
): string[] {
  const at = (scan: Scan, path: string): string | null => {
    const seen = scan.files.get(path);
    return seen ? aspect(seen, path) : null;
  };
  const paths = new Set([...before.files.keys(), ...after.files.keys()]);
  return [...paths].filter((path) => at(before, path) !== at(after, path)).sort();
}
