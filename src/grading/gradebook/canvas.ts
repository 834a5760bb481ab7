import { InputError } from '../../text/input-error.ts';
import { type Cell, cellAt, type Row } from './sheet.ts';
import { askForColumn, columnNamed, folded, plainId, type Table } from './table.ts';

const ASSIGNMENT = /^(.*?)[\s_]*[(（](\d+)[)）]$/s;
const NAME_COLUMNS = ['Student', 'LastName', 'FirstName', 'SIS User ID', 'SIS Login ID'];

/** Canvas's export of a whole gradebook, or nothing if these rows are something else. */
export function canvasTable(rows: readonly Row[], wanted: string | undefined): Table | undefined {
  const at = rows.findIndex(
    (row) =>
      columnNamed(row, 'ID') !== -1 &&
      (columnNamed(row, 'Student') !== -1 || row.some(({ text }) => ASSIGNMENT.test(text))),
  );
  const header = rows[at];
  if (header === undefined) return undefined;

  const title = assignmentIn(header, wanted);
  const column = header.indexOf(title);
  const body = rows.slice(at + 1);
  const isMaxima = (row: Row) => row.some(({ text }) => folded(text).includes('points possible'));
  const id = columnNamed(header, 'ID');
  const others = NAME_COLUMNS.map((name) => columnNamed(header, name));
  // In another language, the row of maxima is still the one above the students that has a number.
  const firstStudent = body.findIndex((row) => row[id]?.text);
  const above = body.slice(0, Math.max(0, firstStudent));
  const maxima = body.find(isMaxima) ?? above.find((row) => /\d/.test(cellAt(row, column).text));
  const maximum = maxima?.[column];

  const entries = body
    .filter((row) => row[id]?.text && !isMaxima(row) && columnNamed(row, 'ID') !== id)
    .map((row) => {
      const [student, last, first, ...logins] = others.map((index) => row[index]?.text ?? '');
      const name = student || (last && `${last}, ${first}`) || cellAt(row, 0).text;
      const aliases = [...logins, name, name.split(/,\s*/).reverse().join(' ')];
      return {
        id: plainId(cellAt(row, id).text),
        name,
        aliases,
        grade: cellAt(row, column),
        maximum,
      };
    });
  return { system: 'canvas', column: title.text, entries };
}

function assignmentIn(header: Row, wanted: string | undefined): Cell {
  const all = header.filter(({ text }) => ASSIGNMENT.test(text));
  if (all.length === 0) {
    throw new InputError(
      'has no assignment, such as "Homework 1 (1234)". Create it in Canvas, then export again.',
    );
  }
  const named = all.filter(
    ({ text }) =>
      wanted === undefined ||
      ASSIGNMENT.exec(text)?.some((part) => folded(part) === folded(wanted)),
  );
  if (named[0] && named.length === 1) return named[0];
  if (named.length === 0) throw askForColumn(`has no assignment "${wanted}".`, all);
  throw askForColumn('has more than one assignment that could be meant.', named);
}
