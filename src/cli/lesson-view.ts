import { dirname } from 'node:path';
import type { Exercise } from '../judge/exercise.ts';
import { printable } from '../text/printable.ts';
import { paint, screenWidth } from './print.ts';
import { renderMarkdown } from './terminal/markdown.ts';
import { Pager, READING_KEYS } from './terminal/page.ts';
import type { Size } from './terminal/screen.ts';
import { displayPath } from './workspace-option.ts';

const SIDESTEP = 30;

export function lessonText(
  { files }: Exercise,
  source: string,
  fit?: (block: string) => string,
): string {
  const where = `The lesson and its modules are in ${printable(displayPath(dirname(files.lesson)))}`;
  return `${renderMarkdown(source, Math.min(screenWidth() - 1, 100), fit)}\n\n${paint.dim(where)}`;
}

/** A lesson that scrolls. Wrapping would ruin a wide table or diagram, so those move sideways. */
export class LessonPager {
  readonly #exercise: Exercise;
  readonly #source: string;
  readonly #page = new Pager();
  #left = 0;
  #furthest = 0;

  constructor(exercise: Exercise, source: string) {
    this.#exercise = exercise;
    this.#source = source;
  }

  render(size: Size): string[] {
    this.#furthest = 0;
    const text = lessonText(this.#exercise, this.#source, (block) =>
      this.#fit(block, size.columns - 4),
    );
    return this.#page.render(text, READING_KEYS, size);
  }

  press(key: string): void {
    if (key === 'right') this.#left = Math.min(this.#left + SIDESTEP, this.#furthest);
    else if (key === 'left') this.#left = Math.max(this.#left - SIDESTEP, 0);
    else this.#page.press(key);
  }

  #fit(block: string, room: number): string {
    const lines = printable(block)
      .split('\n')
      .map((line) => [...line]);
    const excess = Math.max(...lines.map(({ length }) => length)) - room;
    if (excess <= 0) return printable(block);
    this.#furthest = Math.max(this.#furthest, excess);
    const left = Math.min(this.#left, excess);
    const shown = lines.map(
      (line) =>
        line.slice(left, left + room).join('') +
        (line.length > left + room ? paint.yellow('›') : ''),
    );
    return [paint.yellow('(wider than the screen: → and ← move it)'), ...shown].join('\n');
  }
}
