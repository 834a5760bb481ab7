import type { CurvePoint } from '../../gym/algorithms/learning-curve.ts';
import { count } from '../../text/words.ts';
import { paint } from '../print.ts';

const ROWS = 9;

/** A number without the noise in its last digits: 0.2 and not 0.20000000000000007. */
export function rounded(value: number, decimals: number): number {
  return Number(value.toFixed(decimals)) + 0;
}

/** The learning curve, a column for each point, with the optimum as a line across it. */
export function chart(curve: readonly CurvePoint[], optimum: number): string {
  const heights = [optimum, ...curve.flatMap(({ meanReturn }) => meanReturn ?? [])];
  const top = Math.max(...heights);
  const span = top - Math.min(...heights) || 1;
  const rowOf = (value: number): number => Math.round(((top - value) / span) * (ROWS - 1));

  const labels = new Map(
    [top, top - span / 2, top - span, optimum].map((value) => [rowOf(value), value.toFixed(2)]),
  );
  const margin = Math.max(...[...labels.values()].map((label) => label.length));
  const rows = Array.from({ length: ROWS }, (_, row) => {
    const isOptimum = row === rowOf(optimum);
    const cells = curve.map(({ meanReturn }) => {
      if (meanReturn !== null && rowOf(meanReturn) === row) return paint.cyan('•');
      return isOptimum ? paint.dim('┄') : ' ';
    });
    const label = (labels.get(row) ?? '').padStart(margin);
    return `${label} │${cells.join('')}${isOptimum ? paint.dim(' optimum') : ''}`.trimEnd();
  });

  const indent = ' '.repeat(margin + 1);
  const end = ` ${count(curve.at(-1)?.steps ?? 0, 'step')}`.padStart(curve.length - 1);
  return [...rows, `${indent}└${'─'.repeat(curve.length)}`, `${indent} 0${end}`]
    .join('\n')
    .replace(/^/gm, '  ');
}
