import { readFile } from 'node:fs/promises';
import { decodeText } from '../text/decode.ts';

/** A text file, in whatever encoding and with whatever line ends it was saved. */
export async function readText(file: string): Promise<string> {
  return decodeText(await readFile(file));
}

/** The same, or '' for a file that is missing or cannot be read. */
export const readTextOrEmpty = (file: string): Promise<string> => readText(file).catch(() => '');
