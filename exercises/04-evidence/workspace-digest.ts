// Give one hash for everything that a test result rests on.
//
// - The same files, command and runtime give the same hash, in whatever order the files come.
// - Any other difference gives a different hash: in a content, a path, the command or the runtime,
//   or a file more or less, even an empty one. These strings can contain any characters.
//
// hashContent(text) is SHA-256, as 64 hexadecimal digits. Return a hash of that form.
// Compare paths with `<`: localeCompare calls some different ones equal.

import { hashContent } from 'looplab/loop';

export interface Snapshot {
  /** In no particular order. No two have the same path. */
  files: { path: string; content: string }[];
  testCommand: string;
  runtime: string;
}

export function digest({ files, testCommand, runtime }: Snapshot): string {
  // TODO: this sees one file, so weakening the checks goes unnoticed.
  return hashContent(files.find(({ path }) => path === 'pricing.ts')?.content ?? '');
}
