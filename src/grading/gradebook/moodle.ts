// Moodle's headings are in the instructor's language, so columns are also known by what they hold.
import { InputError } from '../../text/input-error.ts';
import { cellAt, type Row } from './sheet.ts';
import { amountIn, askForColumn, columnNamed, folded, plainId, type Table } from './table.ts';

/** "Participant 123", "Teilnehmer/in123", "参加者123". */
const IDENTIFIER = /^\p{L}[^\d@,;\t|]*(\d+)$/u;

/** Moodle's offline grading worksheet, or nothing if these rows are something else. */
export function moodleTable(rows: readonly Row[], wanted: string | undefined): Table | undefined {
  const filled = rows.filter((row) => row.filter(({ text }) => text !== '').length > 1);
  const english = filled.findIndex((row) => columnNamed(row, 'Identifier') !== -1);
  const at =
    english !== -1 ? english : filled.findIndex(([cell]) => IDENTIFIER.test(cell?.text ?? '')) - 1;
  const header = filled[at];
  if (header === undefined || header.length < 3) return undefined;

  const id = Math.max(0, columnNamed(header, 'Identifier'));
  const body = filled.slice(at + 1).filter((row) => IDENTIFIER.test(cellAt(row, id).text));
  const column = gradeColumn(header, body, wanted);
  const isEnglish = folded(cellAt(header, column).text) === 'grade' && english !== -1;
  if (isEnglish && columnNamed(header, 'Last modified (grade)') === -1) {
    throw new InputError(
      'has no column "Last modified (grade)", so Moodle would refuse it. Download the grading worksheet again.',
    );
  }
  const named = columnNamed(header, 'Maximum Grade');
  const maximum = named === -1 && isMaximum(body, column + 1) ? column + 1 : named;
  const fullName = columnNamed(header, 'Full name');

  const entries = body.map((row) => {
    const identifier = cellAt(row, id).text;
    const name = row[fullName === -1 && !isEnglish ? id + 1 : fullName]?.text || identifier;
    const address = row.find(({ text }) => /^\S+@\S+$/.test(text))?.text ?? '';
    return {
      id: plainId(IDENTIFIER.exec(identifier)?.[1] ?? ''),
      name,
      aliases: [name, address, address.replace(/@.*/, '')],
      grade: cellAt(row, column),
      maximum: row[maximum],
    };
  });
  return { system: 'moodle', column: cellAt(header, column).text, entries };
}

/** The maximum is the same number in every row. */
function isMaximum(body: readonly Row[], column: number): boolean {
  const [only, ...others] = new Set(body.map((row) => amountIn(cellAt(row, column).text)));
  return Boolean(only) && others.length === 0;
}

function gradeColumn(header: Row, body: readonly Row[], wanted: string | undefined): number {
  const named = columnNamed(header, wanted ?? 'Grade');
  if (named !== -1) return named;
  if (wanted !== undefined) throw askForColumn(`has no column "${wanted}".`, header);

  // A grade is empty or a number. It stands before the maximum, and "Last modified (grade)" names it.
  const possible = [...header.keys()].filter((column) =>
    body.every((row) => /^(-|[\d.,]*)$/.test(cellAt(row, column).text)),
  );
  const isNamedLater = (column: number): boolean => {
    const name = folded(cellAt(header, column).text);
    return header.some(({ text }) => folded(text).endsWith(`(${name})`));
  };
  for (const sign of [isNamedLater, (column: number) => isMaximum(body, column + 1)]) {
    const [only, ...others] = possible.filter(sign);
    if (only !== undefined && others.length === 0) return only;
  }
  throw askForColumn('has no column that is plainly the grade.', header);
}
