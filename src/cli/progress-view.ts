// What watch mode and the single commands both say, so that they say it in the same words.
import type { Exercise } from '../judge/exercise.ts';
import type { Hints } from '../learner/help.ts';
import type { Reset } from '../learner/reset.ts';
import type { Standing } from '../learner/tracker.ts';
import { printable } from '../text/printable.ts';
import { paint, paragraph } from './print.ts';
import { displayPath } from './workspace-option.ts';

/** All of one width. */
export const STANDING_MARKS: Record<Standing, string> = {
  passed: paint.green('✓ passed '),
  started: paint.yellow('… started'),
  untouched: paint.dim('  to do  '),
  missing: paint.red('- missing'),
};

export function formatHints({ id }: Exercise, { given, total }: Hints): string {
  return given
    .map((hint, index) => {
      const heading = paint.bold(paint.cyan(`Hint ${index + 1} of ${total} for ${printable(id)}`));
      return `${heading}\n${paragraph(printable(hint), 2)}`;
    })
    .join('\n\n');
}

export function formatReset({ id }: Exercise, reset: Reset): string {
  switch (reset.kind) {
    case 'replaced':
      return printable(`Reset ${id}. Your version is kept in\n  ${displayPath(reset.copy)}`);
    case 'restored':
      return printable(`${id} was missing, and its starter is back.`);
    case 'unchanged':
      return printable(`${id} is the starter already.`);
  }
}
