import type { Dirent } from 'node:fs';
import { readdir, readFile, readlink, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { EntryKind, FileTree, Path } from './file-tree.ts';
import { targetInside } from './inside.ts';
import { saveFile } from './save.ts';

/** A workspace in a real folder. */
export function diskTree(root: string): FileTree {
  const entriesOf = (folder: Path) => readdir(join(root, ...folder), { withFileTypes: true });

  async function kindOf(folder: Path, entry: Dirent): Promise<EntryKind> {
    const target =
      entry.isSymbolicLink() && (await targetInside(root, join(root, ...folder, entry.name)));
    const real = target ? await stat(target) : entry;
    return real.isFile() ? 'file' : real.isDirectory() ? 'folder' : 'outside';
  }

  async function collect(folder: Path, files: Map<string, Uint8Array>): Promise<void> {
    for (const entry of await entriesOf(folder)) {
      const path = [...folder, entry.name];
      if (entry.isDirectory()) await collect(path, files);
      else if ((await kindOf(folder, entry)) === 'file') {
        files.set(path.join('/'), await readFile(join(root, ...path)));
      } else if (entry.isSymbolicLink()) {
        // It is not followed, but where it points is still part of the workspace.
        files.set(path.join('/'), await readlink(join(root, ...path), 'buffer'));
      }
    }
  }

  return {
    async list(folder) {
      const entries = new Map<string, EntryKind>();
      for (const entry of await entriesOf(folder))
        entries.set(entry.name, await kindOf(folder, entry));
      return entries;
    },
    read: (file) => readFile(join(root, ...file)),
    write: (file, content) => saveFile(join(root, ...file), content),
    async files() {
      const files = new Map<string, Uint8Array>();
      await collect([], files);
      return files;
    },
  };
}
