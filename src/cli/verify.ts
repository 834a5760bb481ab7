import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import { feedback } from '../course/feedback.ts';
import type { ExerciseResult } from '../course/result.ts';
import { EXIT } from './exit.ts';
import { jsonOption, wholeNumber } from './options.ts';
import { printJson, table } from './print.ts';
import { formatResult, points, STATUS_MARKS } from './result-view.ts';
import { dirOption, requireWorkspace } from './workspace-option.ts';

interface VerifyFlags {
  dir?: string;
  seed?: number;
  json?: boolean;
}

export function verifyCommand(): Command {
  return new Command('verify')
    .description('check exercises once, and say what to mend')
    .argument('[exercise...]', 'exercises or chapters (default: all)')
    .addOption(dirOption())
    .option('--seed <n>', 'draw the cases of a graded run', wholeNumber(0, Number.MAX_SAFE_INTEGER))
    .addOption(jsonOption())
    .action(verify);
}

async function verify(names: string[], { dir, seed, json }: VerifyFlags): Promise<void> {
  const { loadCourse, pickExercises } = await import('../course/course.ts');
  const { Examiner } = await import('../course/examiner.ts');
  const { folderSources } = await import('../course/folder-sources.ts');
  const exercises = pickExercises(await loadCourse(), names);
  const workspace = await requireWorkspace(dir);
  const sources = await folderSources(workspace);

  const examiner = new Examiner({ threads: Math.min(exercises.length, availableParallelism(), 4) });
  const results = await Promise.all(
    exercises.map((exercise) => examiner.examine(exercise, sources, seed)),
  );
  await examiner.close();

  if (json) printJson({ format: 1, exercises: results.map(toJson) });
  else print(results, workspace);
  const has = (...statuses: string[]) => results.some(({ status }) => statuses.includes(status));
  if (has('failed', 'missing', 'error')) process.exitCode = EXIT.failed;
  else if (has('grader_error')) process.exitCode = EXIT.inconclusive;
}

function toJson(result: ExerciseResult): object {
  const { id, status, score, max_score, parts } = result;
  const properties = parts.map(({ id, held }) => ({ id, held }));
  return { id, status, score, max_score, properties, feedback: feedback(result) };
}

/** Every verdict, then one failure in full. Faults of the course are never left out. */
function print(results: readonly ExerciseResult[], workspace: string): void {
  const first =
    results.length === 1 ? results[0] : results.find(({ status }) => status !== 'passed');
  const blocks = results
    .filter((result) => result === first || result.status === 'grader_error')
    .map((result) => formatResult(result, workspace));

  if (results.length > 1) {
    const sum = (of: (result: ExerciseResult) => number) =>
      results.reduce((total, one) => total + of(one), 0);
    const why = ({ limit }: ExerciseResult) => (limit ? `hit the ${limit} limit` : '');
    const rows = results.map((result) => [
      STATUS_MARKS[result.status],
      result.id,
      points(result),
      why(result),
    ]);
    const total = `${sum(({ score }) => score ?? 0)}/${sum(({ max_score }) => max_score)}`;
    blocks.unshift(table([...rows, ['', 'total', total]]));
  }
  console.log(blocks.join('\n\n'));
}
