import type { Exercise } from '../../course/course.ts';
import { askForSolution, nextHint } from '../../course/help.ts';
import { resetExercise } from '../../course/reset.ts';
import type { Report } from '../../course/session.ts';
import { printable } from '../../text/printable.ts';
import { readLesson } from '../lesson-view.ts';
import { paint } from '../print.ts';
import { formatReset } from '../study-view.ts';
import { keyLine, Page, stepOf } from '../terminal/page.ts';
import { openScreen, type Size } from '../terminal/screen.ts';
import { type MakeDisplay, progressBar, troubleText } from './display.ts';
import { type Desk, isGreen, listBody, verdictBody, verdictFooter } from './views.ts';

type View =
  | { readonly kind: 'verdict' }
  | { readonly kind: 'reset'; readonly exercise: Exercise }
  | { readonly kind: 'text'; readonly page: Page; readonly text: () => string }
  | { readonly kind: 'list'; readonly page: Page; chosen: number };

const VERDICT: View = { kind: 'verdict' };
const TEXT_KEYS = keyLine({ '↑↓': 'scroll', space: 'next page', b: 'page back', q: 'back' });
const LIST_KEYS = keyLine({ '↑↓': 'choose', enter: 'work on it', q: 'back' });

/** Watch mode in a terminal: the verdict fills the screen, and single keys do the rest. */
export const terminalDisplay: MakeDisplay = (study, open) => {
  const { workspace, course } = study;
  const desk: Desk = { workspace, notices: [] };
  /** Each lesson opens where it was left. */
  const lessonPages = new Map<string, Page>();
  let page = new Page();
  let view: View = VERDICT;
  let keys = Promise.resolve();

  function render(size: Size): string[] {
    const { report } = desk;
    if (view.kind === 'text') return view.page.render(view.text(), TEXT_KEYS, size);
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
    if (was.kind === 'text') was.page.press(key);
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
      const lessonPage = lessonPages.get(exercise.chapter) ?? new Page();
      lessonPages.set(exercise.chapter, lessonPage);
      view = { kind: 'text', page: lessonPage, text: await readLesson(exercise) };
    } else if (key === 'l') {
      view = { kind: 'list', page: new Page(), chosen: course.exercises.indexOf(exercise) };
    } else if (key === 'x') view = { kind: 'reset', exercise };
    else if ((key === 'n' || key === 's') && !isGreen(desk)) {
      tell(`${exercise.id} has to pass first. To work on another exercise, press l.`);
    } else if (key === 'n' && next) open(next);
    else if (key === 's') {
      const solution = printable((await askForSolution(study, exercise)) ?? '');
      if (solution) view = { kind: 'text', page: new Page(), text: () => solution.trimEnd() };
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
