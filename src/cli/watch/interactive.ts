import type { Exercise } from '../../course/course.ts';
import { askForSolution, nextHint } from '../../course/help.ts';
import { resetExercise } from '../../course/reset.ts';
import type { Report } from '../../course/session.ts';
import { readText } from '../../files/read.ts';
import { printable } from '../../text/printable.ts';
import { LessonPage } from '../lesson-view.ts';
import { paint } from '../print.ts';
import { formatReset } from '../study-view.ts';
import { keyLine, Page, READING_KEYS, stepOf } from '../terminal/page.ts';
import { openScreen, type Size } from '../terminal/screen.ts';
import { type MakeDisplay, progressBar, troubleText } from './display.ts';
import { type Desk, isGreen, listBody, verdictBody, verdictFooter } from './views.ts';

type View =
  | { readonly kind: 'verdict' }
  | { readonly kind: 'reset'; readonly exercise: Exercise }
  | { readonly kind: 'lesson'; readonly page: LessonPage }
  | { readonly kind: 'solution'; readonly page: Page; readonly text: string }
  | { readonly kind: 'list'; readonly page: Page; chosen: number };

const VERDICT: View = { kind: 'verdict' };
const LIST_KEYS = keyLine({ '↑↓': 'choose', enter: 'work on it', q: 'close' });

/** Watch mode in a terminal: the verdict fills the screen, and single keys do the rest. */
export const terminalDisplay: MakeDisplay = (study, open) => {
  const { workspace, course } = study;
  const desk: Desk = { workspace, notices: [] };
  /** Kept, so that it opens again where it was left. */
  let lesson: { chapter: string; page: LessonPage } | undefined;
  let page = new Page();
  let view: View = VERDICT;
  let keys = Promise.resolve();

  function render(size: Size): string[] {
    const { report } = desk;
    if (view.kind === 'lesson') return view.page.render(size);
    if (view.kind === 'solution') return view.page.render(view.text, READING_KEYS, size);
    if (view.kind === 'list' && report) {
      const footer = `${progressBar(report.standings)}\n${LIST_KEYS}`;
      return view.page.render(listBody(report.standings, view.chosen), footer, size, view.chosen);
    }
    const question =
      view.kind === 'reset'
        ? paint.yellow(`Reset ${view.exercise.id}? A copy of your version is kept. (y/n)`)
        : undefined;
    return page.render(verdictBody(desk), verdictFooter(desk, question), size);
  }

  async function press(key: string): Promise<void> {
    const was = view;
    if (was.kind === 'verdict') return pressAtVerdict(key);
    if (was.kind === 'reset' || key === 'q' || key === 'escape') view = VERDICT;
    if (was.kind === 'lesson' || was.kind === 'solution') was.page.press(key);
    if (was.kind === 'reset' && key === 'y') {
      tell(formatReset(was.exercise, await resetExercise(workspace, was.exercise)));
    }
    if (was.kind === 'list') {
      was.chosen = Math.max(0, Math.min(was.chosen + stepOf(key, 10), course.exercises.length - 1));
      const chosen = course.exercises[was.chosen];
      if (chosen && (key === 'return' || key === 'enter')) open(chosen);
    }
  }

  async function pressAtVerdict(key: string): Promise<void> {
    if (key === 'q') return screen.close();
    if (!desk.report) return;
    const { exercise, next } = desk.report;
    if (/^[nshrlx]$/.test(key)) desk.notices = [];

    if (key === 'h') {
      desk.hints = await nextHint(study, exercise);
      page.press('end');
    } else if (key === 'r') {
      const { chapter, files } = exercise;
      if (lesson?.chapter !== chapter) {
        lesson = { chapter, page: new LessonPage(exercise, await readText(files.lesson)) };
      }
      view = { kind: 'lesson', page: lesson.page };
    } else if (key === 'l') {
      view = { kind: 'list', page: new Page(), chosen: course.exercises.indexOf(exercise) };
    } else if (key === 'x') view = { kind: 'reset', exercise };
    else if ((key === 'n' || key === 's') && !isGreen(desk)) {
      tell(`${exercise.id} has to pass first. To work on another exercise, press l.`);
    } else if (key === 'n' && next) open(next);
    else if (key === 's') {
      const solution = printable((await askForSolution(study, exercise)) ?? '');
      if (solution) view = { kind: 'solution', page: new Page(), text: solution.trimEnd() };
    } else page.press(key);
  }

  function tell(message: string): void {
    desk.notices.push(printable(message));
    page = new Page();
    screen.redraw();
  }

  function onChecking(exercise: Exercise): void {
    desk.checking = exercise;
    view = VERDICT;
    screen.redraw();
  }

  function onReport(report: Report): void {
    const isDone = report.result.status === 'passed';
    if (isDone || report.exercise !== desk.report?.exercise) desk.hints = undefined;
    if (isDone && desk.report) desk.notices = [];
    desk.report = report;
    desk.checking = undefined;
    page = new Page();
    screen.redraw();
  }

  function onError(error: unknown): void {
    // The last verdict is about files that have changed since.
    desk.report = desk.checking = undefined;
    desk.notices = [];
    tell(`${troubleText(error)} Save to check again.`);
  }

  const screen = openScreen({
    render,
    // One at a time, so that keys which are typed quickly still act in order.
    onKey(key) {
      keys = keys
        .then(() => press(key))
        .catch((error) => tell(troubleText(error)))
        .then(screen.redraw);
    },
  });
  return { onChecking, onReport, onError, tell, close: screen.close, closed: screen.closed };
};
