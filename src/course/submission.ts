import { availableParallelism } from 'node:os';
import { strToU8, zipSync } from 'fflate';
import type { Sources } from '../sandbox/compile.ts';
import type { Course } from './course.ts';
import { Examiner } from './examiner.ts';
import { gather } from './gather.ts';
import type { ExerciseResult } from './result.ts';

export interface Submission {
  readonly zip: Uint8Array;
  readonly paths: readonly string[];
  /** The verdicts on what is in the zip, whatever has been saved since. */
  readonly results: readonly ExerciseResult[];
  /** Why each file that belongs in the zip, and is not there, could not be read. */
  readonly leftOut: readonly string[];
}

/** Packs each answer and the files that it imports, and nothing else, and judges what was packed. */
export async function makeSubmission({ exercises }: Course, from: Sources): Promise<Submission> {
  const texts = new Map<string, string>();
  const leftOut: string[] = [];
  const answers = await Promise.all(exercises.map((exercise) => gather(exercise, from)));
  for (const path of new Set(answers.flatMap((answer) => [...(answer?.paths.values() ?? [])]))) {
    const text = await from.read(path).catch((error: Error) => void leftOut.push(error.message));
    if (text !== undefined) texts.set(path, text);
  }

  const paths = [...texts.keys()].sort();
  const packed: Sources = { paths, read: async (path) => texts.get(path) ?? '' };
  const examiner = new Examiner({ threads: Math.min(availableParallelism(), 4) });
  const results = await Promise.all(exercises.map((one) => examiner.examine(one, packed)));
  await examiner.close();
  const zip = zipSync(
    Object.fromEntries(paths.map((path) => [path, strToU8(texts.get(path) ?? '')])),
  );
  return { zip, paths, results, leftOut };
}
