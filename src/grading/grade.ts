import type { Exercise } from '../course/course.ts';
import type { Examiner } from '../course/examiner.ts';
import { feedback } from '../course/feedback.ts';
import { folderSources } from '../course/folder-sources.ts';
import type { ExerciseResult } from '../course/result.ts';
import type { Student } from './class-folder.ts';

export interface ExerciseGrade
  extends Pick<ExerciseResult, 'id' | 'status' | 'score' | 'max_score'> {
  readonly feedback: string;
}

export interface StudentGrade extends Omit<Student, 'folder'> {
  /** Null if any exercise is a `grader_error`: a total with a hole in it is no grade. */
  readonly score: number | null;
  readonly max_score: number;
  readonly exercises: readonly ExerciseGrade[];
}

export interface Grades {
  readonly format: 1;
  readonly seed: number;
  readonly students: readonly StudentGrade[];
}

export async function gradeStudent(
  { folder, ...student }: Student,
  exercises: readonly Exercise[],
  examiner: Examiner,
  seed: number,
): Promise<StudentGrade> {
  const sources = await folderSources(folder);
  const results = await Promise.all(
    exercises.map((exercise) => examiner.examine(exercise, sources, seed)),
  );
  const sum = (numbers: number[]): number => numbers.reduce((total, one) => total + one, 0);
  const scores = results.map(({ score }) => score);
  return {
    ...student,
    score: scores.every((score) => score !== null) ? sum(scores) : null,
    max_score: sum(results.map(({ max_score }) => max_score)),
    exercises: results.map((result) => {
      const { id, status, score, max_score } = result;
      return { id, status, score, max_score, feedback: feedback(result) };
    }),
  };
}
