import { hashContent } from 'looplab/loop';

export interface Snapshot {
  /** In no particular order. No two have the same path. */
  files: { path: string; content: string }[];
  testCommand: string;
  runtime: string;
}

export function digest({ files, testCommand, runtime }: Snapshot): string {
  // Sorted with `<`, because localeCompare depends on the machine's language settings.
  const sorted = files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const listing = sorted.map(({ path, content }) => [path, content]);
  // JSON keeps the borders between the parts, whatever characters they contain.
  return hashContent(JSON.stringify([listing, testCommand, runtime]));
}
