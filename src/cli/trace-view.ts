import { narrate } from '../lab/narrate.ts';
import type { Outcome } from '../loop/outcome.ts';
import { oneLine } from '../text/printable.ts';
import { count } from '../text/words.ts';
import { paint, paragraph, table } from './print.ts';

export function printOutcome(outcome: Outcome): void {
  const { trace } = outcome;
  const rows = trace.map((entry, index) => {
    const { action, evidence, why } = narrate(entry, trace[index - 1]);
    return [`${entry.step}`, ...[action, evidence, why].map((cell) => oneLine(cell))];
  });
  console.log(table([['step', 'action', 'new evidence', 'why'].map(paint.bold), ...rows]));
  printStatus(outcome);
}

export function printStatus({ status, steps, reason }: Outcome): void {
  const colour = status === 'success' ? paint.green : paint.red;
  console.log(
    `\n${paragraph(`${colour(status)} after ${count(steps, 'step')}. ${oneLine(reason, 800)}`)}`,
  );
}

/** The three layers of each problem. */
export function printProblems({ trace, ended_by }: Outcome): void {
  const rows = trace.flatMap(({ step, problem }) => {
    if (!problem) return [];
    const layers = [problem.found_by, problem.next_chosen_by, problem.ended_by];
    return [[`${step}`, problem.kind.replace('_', ' '), ...layers]];
  });
  const header = ['step', 'problem', 'found by', 'next step chosen by', 'run ended by'];
  console.log(
    rows.length > 0
      ? `\n${table([header.map(paint.bold), ...rows])}`
      : `\nNo layer found a problem. The run was ended by the ${ended_by}.`,
  );
}
