import { InputError } from '../../text/input-error.ts';
import { oneLine } from '../../text/printable.ts';
import type { Cell, Row } from './sheet.ts';

export interface GradebookOptions {
  /** The title of the column to fill, or Canvas's id of the assignment. */
  readonly column?: string | undefined;
  /** The grade for full marks, in place of the gradebook's own. */
  readonly maxGrade?: number | undefined;
}

/** One student's row. */
export interface GradebookRow {
  /** The id that the same system puts in the names of submissions. */
  readonly id: string;
  readonly name: string;
  /** What else a student's folder might be called: a login, an address, a name. */
  readonly aliases: readonly string[];
  readonly grade: Cell;
  readonly maximum: Cell | undefined;
}

/** What Canvas's gradebook and Moodle's worksheet have in common. */
export interface Table {
  readonly system: 'canvas' | 'moodle';
  readonly column: string;
  readonly entries: readonly GradebookRow[];
}

/** A heading or a name, whatever its letter case and spaces. */
export const folded = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .trim();

export const columnNamed = (header: Row, name: string): number =>
  header.findIndex(({ text }) => folded(text) === folded(name));

/** An id as it was before a spreadsheet took it for an amount: 12345 from `12,345.00`. */
export function plainId(text: string): string {
  const bare = text.replace(/^'|^="(.*)"$/, '$1');
  const amount = /^(\d+|\d{1,3}(?:[,.'’\s]\d{3})+)(?:[.,]0{1,2})?$/.exec(bare)?.[1];
  return amount?.replace(/\D/g, '').replace(/^0+(?=\d)/, '') ?? bare;
}

/** A number with a decimal point or comma. Nothing for `1,000`, which could be 1 or 1000. */
export function amountIn(text: string): number | undefined {
  const digits = text.normalize('NFKC').replace(/^'|[\s'’]/g, '');
  if (/^\d(\.\d+)?e\+?\d\d?$/i.test(digits)) return Number(digits);
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) return undefined;
  const [, whole, fraction = '0'] =
    /^(\d+)(?:[.,](\d+))?$/.exec(digits) ??
    /^(\d{1,3}(?:,\d{3})+)\.(\d+)$/.exec(digits) ??
    /^(\d{1,3}(?:\.\d{3})+),(\d+)$/.exec(digits) ??
    [];
  return whole === undefined ? undefined : Number(`${whole.replace(/\D/g, '')}.${fraction}`);
}

export function askForColumn(why: string, choices: readonly Cell[]): InputError {
  const list = choices.map(({ text }) => `\n  ${oneLine(text)}`).join('');
  return new InputError(`${why} Name one of these with --column:${list}`);
}
