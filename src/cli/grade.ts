import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Command } from 'commander';
import type { Grades, StudentGrade } from '../grading/grade.ts';
import { oneLine } from '../text/printable.ts';
import { count } from '../text/words.ts';
import { chosenCourse } from './course-option.ts';
import { EXIT } from './exit.ts';
import { seedOption, wholeNumber } from './options.ts';
import { statusLine, table } from './print.ts';

export function gradeCommand(): Command {
  return new Command('grade')
    .description('grade a class into grades.json and grades.csv')
    .argument('<path>', 'a folder with one workspace for each student')
    .requiredOption('--out <dir>', 'where to write the grades')
    .addOption(seedOption('the same seed gives the same grades'))
    .option(
      '--jobs <n>',
      'how many answers to judge at once (default: one a core)',
      wholeNumber(1, 256),
    )
    .action(grade);
}

async function grade(
  path: string,
  flags: { out: string; seed: number; jobs?: number },
  command: Command,
): Promise<void> {
  const { Examiner } = await import('../course/examiner.ts');
  const { studentsIn } = await import('../grading/class-folder.ts');
  const { gradeStudent } = await import('../grading/grade.ts');
  const { saveGrades } = await import('../grading/export.ts');
  const { out, seed, jobs } = flags;

  const { exercises } = await chosenCourse(command);
  const roll = await studentsIn(path, out);
  await mkdir(out, { recursive: true });
  const examiner = new Examiner({ threads: jobs });
  const status = statusLine();
  const students: StudentGrade[] = [];
  try {
    for (const student of roll) {
      status.show(() => `Grading ${students.length + 1} of ${roll.length}`);
      students.push(await gradeStudent(student, exercises, examiner, seed));
    }
  } finally {
    status.clear();
    await examiner.close();
  }
  const grades: Grades = { format: 1, seed, students };
  await saveGrades(grades, out);

  console.log(
    table(
      students.map(({ name, score, max_score }) => [
        oneLine(name, 60),
        `${score ?? '?'}/${max_score}`,
      ]),
    ),
  );
  console.log(
    `\nGraded ${count(students.length, 'student')} with seed ${seed}: ${oneLine(join(out, 'grades.csv'))}`,
  );
  const faults = students
    .flatMap((student) => student.exercises)
    .filter(({ status }) => status === 'grader_error');
  for (const fault of new Set(faults.map(({ feedback }) => feedback))) console.error(fault);
  if (faults.length > 0) process.exitCode = EXIT.inconclusive;
}
