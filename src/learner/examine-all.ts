import { availableParallelism } from 'node:os';
import { Examiner } from '../judge/examiner.ts';
import type { Exercise } from '../judge/exercise.ts';
import type { ExerciseResult } from '../judge/result.ts';
import type { Sources } from '../judge/sandbox/compile.ts';

/** Judges one learner's answers to these exercises, a few at a time. */
export async function examineAll(
  exercises: readonly Exercise[],
  sources: Sources,
  seed?: number,
): Promise<ExerciseResult[]> {
  if (exercises.length === 0) return [];
  const examiner = new Examiner({ threads: Math.min(exercises.length, availableParallelism(), 4) });
  const results = await Promise.all(exercises.map((one) => examiner.examine(one, sources, seed)));
  await examiner.close();
  return results;
}
