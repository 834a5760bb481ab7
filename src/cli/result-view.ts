import { feedback } from '../course/feedback.ts';
import type { ExerciseResult, Status } from '../course/result.ts';
import { paint, paragraph } from './print.ts';
import { displayPath } from './workspace-option.ts';

export const STATUS_MARKS: Record<Status, string> = {
  passed: paint.green('✓ passed'),
  failed: paint.red('✗ failed'),
  missing: paint.yellow('- missing'),
  error: paint.red('✗ error'),
  grader_error: paint.magenta('! grader error'),
};

export const points = ({ score, max_score }: ExerciseResult): string =>
  `${score ?? '?'}/${max_score}`;

/** An exercise's verdict, a tick for each of its properties, and the one thing to mend. */
export function formatResult(result: ExerciseResult, workspace: string): string {
  const ticks = result.parts.map(({ id, held }) =>
    held ? paint.green(`✓\u00a0${id}`) : paint.red(`✗\u00a0${id}`),
  );
  const told = feedback(result, {
    path: (file) => displayPath(workspace, file),
    label: paint.dim,
    wrap: (text, indent) => paragraph(text, indent).replace(/^ +/gm, ''),
  });
  return [
    `${STATUS_MARKS[result.status]}  ${paint.bold(result.id)}  ${points(result)} points`,
    paragraph(ticks.join('  '), 2).replaceAll('\u00a0', ' '),
    told,
  ]
    .filter((block) => block.trim() !== '')
    .join('\n\n');
}
