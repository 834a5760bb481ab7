import { availableParallelism } from 'node:os';
import { strToU8, zipSync } from 'fflate';
import { findImport, type Sources } from '../sandbox/compile.ts';
import type { Course } from './course.ts';
import { Examiner } from './examiner.ts';
import type { ExerciseResult } from './result.ts';
import { answerPath } from './workspace.ts';

export interface Submission {
  readonly zip: Uint8Array;
  readonly paths: readonly string[];
  /** The verdicts on what is in the zip, whatever has been saved since. */
  readonly results: readonly ExerciseResult[];
  /** Why each file that belongs in the zip, and is not there, could not be read. */
  readonly leftOut: readonly string[];
}

// The compiler never reads a file that is imported only for its types, and a reader will want it.
const IMPORT = /\b(?:from|import)(?:\s|\/\*.*?\*\/)*['"](\.\.?[/\\][^'"\n]*)['"]/g;

/** Packs each answer and the files that it imports, and nothing else, and judges what was packed. */
export async function makeSubmission({ exercises }: Course, from: Sources): Promise<Submission> {
  const texts = new Map<string, string>();
  const leftOut: string[] = [];
  const answers = await Promise.all(exercises.map((exercise) => answerPath(exercise, from)));
  const wanted = new Set(answers.filter((path) => path !== undefined));
  for (const path of wanted) {
    const text = await from.read(path).catch((error: Error) => void leftOut.push(error.message));
    if (text === undefined) continue;
    texts.set(path, text);
    for (const [, specifier = ''] of text.matchAll(IMPORT)) {
      const helper = findImport(path, specifier, from.paths);
      if (helper) wanted.add(helper);
    }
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
