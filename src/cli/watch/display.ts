import { explainFileError } from '../../host/file-error.ts';
import type { Exercise } from '../../judge/exercise.ts';
import { countPassed, type ProgressTracker, type Standings } from '../../learner/tracker.ts';
import type { SessionListener, WatchReport } from '../../learner/watch-session.ts';
import { printable } from '../../text/printable.ts';
import { messageOf } from '../../text/thrown.ts';
import { paint } from '../print.ts';

/** Where watch mode shows itself: a terminal with keys, or plain lines of text. */
export interface Display extends SessionListener {
  /** Something that the learner should know, and that is not a verdict. */
  tell(message: string): void;
  close(): void;
  /** Resolves when nobody is looking any more. */
  readonly closed: Promise<void>;
}

/** `open` makes an exercise the current one, and has it judged. */
export type MakeDisplay = (tracker: ProgressTracker, open: (exercise: Exercise) => void) => Display;

const BAR = 36;

export function progressBar(standings: Standings): string {
  const passed = countPassed(standings);
  const filled = Math.floor((BAR * passed) / standings.size);
  const bar = paint.green('#'.repeat(filled)) + paint.dim('-'.repeat(BAR - filled));
  return `[${bar}] ${passed} of ${standings.size} passed`;
}

export function chapterBegins({ exercise }: WatchReport): string {
  return paint.bold(paint.magenta(`Chapter ${printable(exercise.chapter)} begins.`));
}

export function allPass({ standings }: WatchReport): string {
  return paint.green(
    `All ${standings.size} exercises pass. \`looplab submit\` writes the zip to hand in.`,
  );
}

export const troubleText = (error: unknown): string => explainFileError(error) ?? messageOf(error);
