import { dirname } from 'node:path';
import type { Exercise } from '../course/course.ts';
import { readText } from '../files/read.ts';
import { printable } from '../text/printable.ts';
import { paint, screenWidth } from './print.ts';
import { renderMarkdown } from './terminal/markdown.ts';
import { displayPath } from './workspace-option.ts';

/** Reads an exercise's lesson, and gives a function that lays it out for the terminal as it is then. */
export async function readLesson({ files }: Exercise): Promise<() => string> {
  const source = await readText(files.lesson);
  const where = `The lesson and its modules are in ${printable(displayPath(dirname(files.lesson)))}`;
  let last = { width: 0, text: '' };
  return () => {
    const width = screenWidth();
    if (width !== last.width) {
      const text = `${renderMarkdown(source, Math.min(width - 1, 100))}\n\n${paint.dim(where)}`;
      last = { width, text };
    }
    return last.text;
  };
}
