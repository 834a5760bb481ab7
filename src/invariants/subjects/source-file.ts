import { stat } from 'node:fs/promises';
import { InputError } from '../../text/input-error.ts';

const LARGEST_BYTES = 10_000_000;

/** Refuses, in plain words, anything that is not a source file of sane size. */
export async function requireSourceFile(file: string): Promise<void> {
  const stats = await stat(file);
  if (!stats.isFile()) throw new InputError(`${file} is not a file. Name the file to check.`);
  if (!/\.([cm]?[jt]sx?|py)$/i.test(file)) {
    throw new InputError(
      `${file} is not TypeScript or JavaScript, nor Python. Name a .ts, .js or .py file.`,
    );
  }
  if (stats.size > LARGEST_BYTES) {
    throw new InputError(`${file} is over 10 MB. Name the source file, not a bundle or data.`);
  }
}
