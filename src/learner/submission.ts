import { availableParallelism } from 'node:os';
import type { Course } from '../course/course.ts';
import { Examiner } from '../judge/examiner.ts';
import type { ExerciseResult } from '../judge/result.ts';
import type { Sources } from '../judge/sandbox/compile.ts';
import { type Packed, pack } from './pack.ts';

export interface JudgedZip extends Packed {
  /** The verdicts on what is in the zip. */
  readonly results: readonly ExerciseResult[];
}

/** Packs a learner's answers, and judges what was packed. */
export async function makeSubmission({ exercises }: Course, from: Sources): Promise<JudgedZip> {
  const packed = await pack(exercises, from);
  const examiner = new Examiner({ threads: Math.min(availableParallelism(), 4) });
  const results = await Promise.all(exercises.map((one) => examiner.examine(one, packed.sources)));
  await examiner.close();
  return { ...packed, results };
}
