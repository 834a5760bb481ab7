import type { ExerciseKind } from '../judge/check.ts';
import { feedback } from '../judge/feedback.ts';
import type { ExerciseResult, PartResult, Status } from '../judge/result.ts';
import { printable } from '../text/printable.ts';
import { paint, paragraph, table } from './print.ts';
import { displayPath } from './workspace-option.ts';

export const STATUS_MARKS: Record<Status, string> = {
  passed: paint.green('✓ passed'),
  failed: paint.red('✗ failed'),
  missing: paint.yellow('- missing'),
  error: paint.red('✗ error'),
  grader_error: paint.magenta('! grader error'),
};

type Points = Pick<ExerciseResult, 'score' | 'max_score'>;

export const points = ({ score, max_score }: Points): string => `${score ?? '?'}/${max_score}`;

/** Unknown while any score in it is: a fault of the course is never counted as a zero. */
export function totalOf(results: readonly Points[]): Points {
  const sum = (of: keyof Points): number =>
    results.reduce((total, one) => total + (one[of] ?? 0), 0);
  const isKnown = results.every(({ score }) => score !== null);
  return { score: isKnown ? sum('score') : null, max_score: sum('max_score') };
}

/** A row for each exercise, and their total. */
export function formatScores(results: readonly ExerciseResult[]): string {
  const rows = results.map((result) => [
    STATUS_MARKS[result.status],
    printable(result.id),
    points(result),
    result.limit ? `hit the ${result.limit} limit` : '',
  ]);
  return table([...rows, ['', 'total', points(totalOf(results))]]);
}

/** An exercise's verdict, a tick for each of its properties, and the one thing to mend. */
export function formatResult(
  result: ExerciseResult,
  workspace: string,
  kind: ExerciseKind | undefined,
): string {
  const { status, id, parts } = result;
  const told = feedback(result, {
    path: (file) => displayPath(workspace, file),
    label: paint.dim,
    wrap: (text, indent) => paragraph(text, indent).replace(/^ +/gm, ''),
  });
  const gate = parts.find(({ points, held }) => points === 'gate' && !held);
  const why = gate ? paint.dim(` (none until ${gate.id} holds)`) : '';
  const verdict = `${STATUS_MARKS[status]}  ${paint.bold(printable(id))}  ${points(result)} points${why}`;
  const lines = kind === 'specify' && parts.length > 0 ? bugLines(parts) : [ticks(parts)];
  const summary = lines.map((line) => line && paragraph(line, 2).replaceAll('\u00a0', ' '));
  return [[verdict, ...summary].filter(Boolean).join('\n'), told].filter(Boolean).join('\n\n');
}

// A space that does not break keeps each tick with its name.
const ticks = (parts: readonly PartResult[]): string =>
  parts
    .map(({ id, held }) => (held ? paint.green(`✓\u00a0${id}`) : paint.red(`✗\u00a0${id}`)))
    .join('  ');

/** In a specify exercise, every part but the gates is a bug to catch. */
function bugLines(parts: readonly PartResult[]): string[] {
  const gates = parts.filter(({ points }) => points === 'gate');
  const bugs = parts.filter((part) => !gates.includes(part));
  if (gates.some(({ held }) => !held)) {
    return [ticks(gates), `Bugs to catch once these hold: ${bugs.length}`];
  }
  const caught = bugs.filter(({ held }) => held);
  const missed = bugs.filter(({ held }) => !held);
  return [
    ticks(gates),
    `Bugs caught, ${caught.length} of ${bugs.length}${caught.length > 0 ? `:  ${ticks(caught)}` : ''}`,
    missed.length > 0 ? `Got through:  ${ticks(missed)}` : '',
  ];
}
