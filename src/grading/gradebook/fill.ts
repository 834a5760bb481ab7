import { InputError } from '../../text/input-error.ts';
import { oneLine } from '../../text/printable.ts';
import { type Grades, groupBy } from '../grades.ts';
import type { Layout } from '../intake/roster.ts';
import type { Gradebook } from './gradebook.ts';
import type { Cell } from './sheet.ts';
import { amountIn, folded, plainId } from './table.ts';

type FilledRow = Gradebook['entries'][number];

export interface Person {
  readonly id: string;
  readonly name: string;
}

export interface Filling {
  readonly bytes: Buffer;
  readonly column: string;
  readonly caveat: string;
  readonly filled: number;
  /** They handed something in, and have no row. */
  readonly withoutRow: readonly Person[];
  /** They have a row, and handed nothing in. Their cell is as it was. */
  readonly withoutSubmission: readonly Person[];
  readonly excused: readonly Person[];
  /** A `grader_error` left their cell as it was. */
  readonly ungraded: readonly Person[];
  /** Their cell held another grade. */
  readonly replaced: readonly Person[];
}

const SYSTEMS = { canvas: 'Canvas', moodle: 'Moodle' };

/** The student of each row that has one. Throws if the gradebook is not this class's. */
export function matchRows<Student extends Person>(
  { file, system, entries, caveat }: Gradebook,
  { layout, students }: { layout: Layout; students: readonly Student[] },
): Map<FilledRow, Student> {
  if (layout !== 'plain' && layout !== system) {
    throw new InputError(
      `${file} is from ${SYSTEMS[system]}, and the submissions are from ${SYSTEMS[layout]}. Export both from the same assignment.`,
    );
  }
  const byId = groupBy(entries, ({ id }) => [id]);
  const byAlias = groupBy(entries, ({ aliases }) => aliases.map(folded));
  // A name or a login counts only where it fits one person. A guess could give away a grade.
  const rowIdOf = ({ id }: Person): string[] => {
    if (byId.has(plainId(id))) return [plainId(id)];
    const isLmsId = layout !== 'plain' && /^\d+$/.test(id);
    const ids = new Set(isLmsId ? [] : byAlias.get(folded(id))?.map((entry) => entry.id));
    return ids.size === 1 ? [...ids] : [];
  };
  const claims = groupBy(students, rowIdOf);

  const matches = new Map<FilledRow, Student>();
  for (const entry of entries) {
    const [student, rival] = claims.get(entry.id) ?? [];
    if (student && !rival) matches.set(entry, student);
  }
  if (matches.size > 0) return matches;
  throw new InputError(
    `No row of ${file} matches a submission: it has ids such as ${oneLine(entries[0]?.id ?? '')}, and they have ids such as ${oneLine(students[0]?.id ?? '')}. Export both from the same assignment, with anonymous grading off.${caveat}`,
  );
}

/** To two decimals, and never above the maximum, which Moodle would skip. */
export function scaled(score: number, maxScore: number, outOf: number): number {
  return Math.min(outOf, Math.round((score * outOf * 100) / maxScore + 1e-9) / 100);
}

export function fillGradebook(gradebook: Gradebook, grades: Grades): Filling {
  const matches = matchRows(gradebook, grades);
  const changes = new Map<Cell, string>();
  const lists = { withoutSubmission: [], excused: [], ungraded: [], replaced: [] } as Record<
    'withoutSubmission' | 'excused' | 'ungraded' | 'replaced',
    Person[]
  >;

  for (const entry of gradebook.entries) {
    const student = matches.get(entry);
    const before = entry.grade.text;
    if (/^ex(cused)?$/i.test(before)) lists.excused.push(entry);
    else if (student === undefined) lists.withoutSubmission.push(entry);
    else if (student.score === null) lists.ungraded.push(entry);
    else {
      const grade = scaled(student.score, student.max_score || 1, entry.outOf);
      if (/\d/.test(before) && amountIn(before) !== grade) lists.replaced.push(entry);
      changes.set(entry.grade, String(grade).replace('.', gradebook.decimalMark));
    }
  }
  const matched = new Set(matches.values());
  return {
    bytes: gradebook.sheet.filled(changes),
    column: gradebook.column,
    caveat: gradebook.caveat,
    filled: changes.size,
    withoutRow: grades.students.filter((student) => !matched.has(student)),
    ...lists,
  };
}

/** Everyone whom the instructor should know about, under a heading for each reason. */
export function loose(filling: Filling): [string, readonly Person[]][] {
  const lists: [string, readonly Person[]][] = [
    ['Handed in, but not in the gradebook', filling.withoutRow],
    ['In the gradebook with no submission, and left as they were', filling.withoutSubmission],
    ['Excused, and left as they were', filling.excused],
    ['Left as they were, because of a grader error', filling.ungraded],
    ['Had another grade, which was replaced', filling.replaced],
  ];
  return lists.filter(([, people]) => people.length > 0);
}

export const nameAndId = ({ id, name }: Person): string =>
  name === id ? oneLine(id, 80) : `${oneLine(name, 80)} (${oneLine(id, 40)})`;
