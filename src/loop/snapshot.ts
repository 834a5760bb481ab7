import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** Everything that a test result rests on. */
export interface Snapshot {
  /** Sources, tests, configuration and lock file, by path, with `/` between folders. */
  readonly files: ReadonlyMap<string, string | Uint8Array>;
  readonly testCommand: string;
  /** What runs the tests, with its version. */
  readonly runtime: string;
}

/** SHA-256, as 64 hexadecimal digits. */
export function hashContent(content: string | Uint8Array): string {
  return bytesToHex(sha256(typeof content === 'string' ? utf8ToBytes(content) : content));
}

/** One hash that changes when any part of the snapshot does, and only then. */
export function hashSnapshot({ files, testCommand, runtime }: Snapshot): string {
  // Sorted, because folders are listed in no fixed order. JSON, because it keeps the borders
  // between the parts: joined plainly, "ab" + "c" and "a" + "bc" would be the same text.
  const listing = [...files]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([path, content]) => [path, hashContent(content)]);
  return hashContent(JSON.stringify([listing, testCommand, runtime]));
}
