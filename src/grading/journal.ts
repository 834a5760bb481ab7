// Marks that have been reached, one a line, each added the moment it is known. A line carries its
// own checksum, so one that a kill has cut short, or that was damaged later, is just not there.
import { closeSync, createReadStream, openSync, rmSync, statSync, writeSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { crc32 } from 'node:zlib';
import { z } from 'zod';
import { withPath } from '../host/file-error.ts';
import { type Mark, markSchema } from './grades.ts';

const lineSchema = z.object({ format: z.literal(1), key: z.string(), mark: markSchema });

export interface MarkJournal {
  get(key: string): Mark | undefined;
  add(key: string, mark: Mark): void;
  close(): void;
}

const checksum = (json: string): string => crc32(json).toString(16).padStart(8, '0');

export async function openJournal(file: string): Promise<MarkJournal> {
  if (statSync(file, { throwIfNoEntry: false })?.isFile() === false)
    rmSync(file, { recursive: true });
  const descriptor = openSync(file, 'a');
  const marks = new Map<string, Mark>();
  for await (const line of createInterface({ input: createReadStream(file) })) {
    const json = line.slice(9);
    if (json === '' || line.slice(0, 8) !== checksum(json)) continue;
    const { data } = lineSchema.safeParse(JSON.parse(json));
    if (data) marks.set(data.key, data.mark);
  }
  return {
    get: (key) => marks.get(key),
    add(key, mark) {
      const json = JSON.stringify({ format: 1, key, mark });
      try {
        // The line end comes first, to close a line that was cut short.
        writeSync(descriptor, `\n${checksum(json)} ${json}`);
      } catch (error) {
        throw withPath(error, file);
      }
    },
    close: () => closeSync(descriptor),
  };
}
