import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { saveFile } from '../files/save.ts';
import type { Grades } from './grade.ts';

/** A row a student, and a column an exercise. A `grader_error` leaves its cells empty. */
export function gradesCsv({ students }: Grades): string {
  const ids = students[0]?.exercises.map(({ id }) => id) ?? [];
  const rows = students.map(({ id, name, late, score, max_score, exercises }) => [
    ...[id, name, `${late}`, score, max_score],
    ...exercises.map(({ score }) => score),
  ]);
  // Without the mark, Excel misreads every name that is not ASCII. And no name may be a formula.
  return stringify([['id', 'name', 'late', 'score', 'max_score', ...ids], ...rows], {
    bom: true,
    escape_formulas: true,
  });
}

export async function saveGrades(grades: Grades, out: string): Promise<void> {
  await saveFile(join(out, 'grades.json'), `${JSON.stringify(grades, null, 2)}\n`);
  await saveFile(join(out, 'grades.csv'), gradesCsv(grades));
}
