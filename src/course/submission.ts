import { availableParallelism } from 'node:os';
import type { Sources } from '../sandbox/compile.ts';
import type { Course } from './course.ts';
import { Examiner } from './examiner.ts';
import { type Packed, pack } from './pack.ts';
import type { ExerciseResult } from './result.ts';

export interface Submission extends Packed {
  /** The verdicts on what is in the zip. */
  readonly results: readonly ExerciseResult[];
}

/** Packs a learner's answers, and judges what was packed. */
export async function makeSubmission({ exercises }: Course, from: Sources): Promise<Submission> {
  const packed = await pack(exercises, from);
  const examiner = new Examiner({ threads: Math.min(availableParallelism(), 4) });
  const results = await Promise.all(exercises.map((one) => examiner.examine(one, packed.sources)));
  await examiner.close();
  return { ...packed, results };
}
