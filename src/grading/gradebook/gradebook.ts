import { readFile, stat } from 'node:fs/promises';
import { isUnicode, notUnicode } from '../../text/decode.ts';
import { InputError } from '../../text/input-error.ts';
import { oneLine } from '../../text/printable.ts';
import { canvasTable } from './canvas.ts';
import { moodleTable } from './moodle.ts';
import { DELIMITERS, readSheet, type Sheet } from './sheet.ts';
import { amountIn, type GradebookOptions, type GradebookRow, type Table } from './table.ts';

const LARGEST_BYTES = 50_000_000;

export interface Gradebook extends Table {
  readonly file: string;
  /** To end a message about names or titles: a warning if they may have been misread. */
  readonly caveat: string;
  readonly sheet: Sheet;
  readonly entries: readonly (GradebookRow & { readonly outOf: number })[];
  readonly decimalMark: '.' | ',';
}

export async function openGradebook(file: string, options: GradebookOptions): Promise<Gradebook> {
  const stats = await stat(file);
  if (stats.isDirectory() || stats.size > LARGEST_BYTES) {
    throw new InputError(
      `${file} is not a file of at most ${LARGEST_BYTES / 1e6} MB. Name the CSV that Canvas or Moodle exported.`,
    );
  }
  return parseGradebook(file, await readFile(file), options);
}

export function parseGradebook(file: string, bytes: Buffer, options: GradebookOptions): Gradebook {
  const caveat = isUnicode(bytes) ? '' : `\n${notUnicode(file)}`;
  try {
    return { file, caveat, ...parse(bytes, options) };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file} ${error.message}${caveat}`) : error;
  }
}

/** The message of an InputError from here follows the file's name. */
function parse(
  bytes: Buffer,
  { column, maxGrade }: GradebookOptions,
): Omit<Gradebook, 'file' | 'caveat'> {
  if (['504b0304', 'd0cf11e0'].includes(bytes.toString('hex', 0, 4)))
    throw new InputError("is a spreadsheet's own file. Save it as CSV, then try again.");

  const sheets = DELIMITERS.map((delimiter) => readSheet(bytes, delimiter));
  // A wrong delimiter cuts a few rows at most, and the right one cuts every row many times.
  const cells = ({ rows }: Sheet): number => rows.slice(0, 30).flat().length;
  const sheet = sheets.reduce((best, one) => (cells(one) > cells(best) ? one : best));
  if (sheet.brokenLine !== undefined) {
    throw new InputError(
      `has a quote on line ${sheet.brokenLine} that is never closed. Mend it, or export the file again.`,
    );
  }
  const table = canvasTable(sheet.rows, column) ?? moodleTable(sheet.rows, column);
  if (table === undefined) {
    throw new InputError(
      'is neither a Canvas gradebook (with the columns Student and ID) nor a Moodle grading worksheet (with Identifier and Grade). Export it again, and keep its headings.',
    );
  }
  if (table.entries.length === 0) throw new InputError('lists no students. Export it again.');

  const entries = table.entries.map((entry) => ({
    ...entry,
    outOf: maxGrade ?? outOf(entry, table),
  }));
  const numbers = [entries[0]?.maximum, ...sheet.rows.flat()].map((cell) => cell?.text ?? '');
  const example = numbers.find((text) => /^\d[\d., ]*[.,]\d{1,2}$/.test(text));
  return { ...table, sheet, entries, decimalMark: /,\d+$/.test(example ?? '') ? ',' : '.' };
}

function outOf({ maximum }: GradebookRow, { column }: Table): number {
  const amount = amountIn(maximum?.text ?? '');
  if (amount) return amount;
  const found = maximum?.text
    ? `gives "${oneLine(maximum.text, 40)}" as the maximum of "${oneLine(column)}", which is not plainly a number above 0`
    : `gives no maximum for "${oneLine(column)}" (Points Possible, or Maximum Grade)`;
  throw new InputError(`${found}. Give the grade for full marks with --max-grade.`);
}
