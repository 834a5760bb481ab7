/** A path that has been checked by `resolveSafePath`: its folders, then its file. */
export type Path = readonly string[];

export type EntryKind = 'file' | 'folder' | 'outside';

/** The files that a policy's tools work on, on a disk or in memory. It checks no path or size. */
export interface FileTree {
  /** What is in a folder that exists. A link that does not lead to a place inside is `outside`. */
  list(folder: Path): Promise<ReadonlyMap<string, EntryKind>>;
  read(file: Path): Promise<Uint8Array>;
  /** Makes any folders that are missing. */
  write(file: Path, content: Uint8Array): Promise<void>;
  /** Every file, by its path with `/` between folders. */
  files(): Promise<Map<string, Uint8Array>>;
}
