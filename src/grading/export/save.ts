import { join } from 'node:path';
import pLimit from 'p-limit';
import { saveFile } from '../../host/save.ts';
import { type Filling, fillGradebook } from '../gradebook/fill.ts';
import type { Gradebook } from '../gradebook/gradebook.ts';
import type { Grades } from '../grades.ts';
import { OUTPUTS } from '../out-folder.ts';
import { reportPage } from '../report/page.ts';
import { gradesCsv } from './csv.ts';
import { feedbackNames, studentFeedback } from './feedback-file.ts';

/** Writes every result. grades.json comes last, so where it is, all the others are too. */
export async function saveResults(
  grades: Grades,
  out: string,
  gradebook?: Gradebook,
): Promise<Filling | undefined> {
  const names = feedbackNames(grades.students);
  await pLimit(8).map(grades.students, (student, at) =>
    saveFile(join(out, OUTPUTS.feedback, names[at] ?? ''), studentFeedback(student, grades)),
  );
  const filling = gradebook && fillGradebook(gradebook, grades);
  if (filling) await saveFile(join(out, OUTPUTS.gradebook), filling.bytes);
  await saveFile(join(out, OUTPUTS.report), reportPage(grades, filling));
  await saveFile(join(out, OUTPUTS.csv), gradesCsv(grades));
  await saveFile(join(out, OUTPUTS.json), `${JSON.stringify(grades, null, 2)}\n`);
  return filling;
}
