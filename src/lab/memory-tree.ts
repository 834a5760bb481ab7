import type { EntryKind, FileTree } from '../host/file-tree.ts';

/** A workspace that needs no disk: for a browser, and for thousands of quick runs. */
export function memoryTree(): FileTree {
  const files = new Map<string, Uint8Array>();
  return {
    async list(folder) {
      const prefix = folder.map((part) => `${part}/`).join('');
      const entries = new Map<string, EntryKind>();
      for (const path of files.keys()) {
        if (!path.startsWith(prefix)) continue;
        const [name = '', deeper] = path.slice(prefix.length).split('/');
        entries.set(name, deeper === undefined ? 'file' : 'folder');
      }
      return entries;
    },
    async read(file) {
      const content = files.get(file.join('/'));
      if (content === undefined) throw new Error(`${file.join('/')} does not exist`);
      return content;
    },
    async write(file, content) {
      files.set(file.join('/'), content);
    },
    files: async () => new Map(files),
  };
}
