import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { html } from '../../text/html.ts';
import type { Making } from '../making.ts';
import { renderMarkdown, type Section } from '../markdown.ts';
import type { Chapter } from '../outline.ts';
import { contentsFor } from './contents.ts';
import { type Neighbour, type Page, pager } from './layout.ts';

export interface LessonPage extends Page {
  readonly sections: readonly Section[];
}

export function toLesson(label: string, chapter: Chapter | undefined): Neighbour | undefined {
  return chapter && { label, page: chapter.page, title: `${chapter.number}. ${chapter.title}` };
}

export async function lessonPageFor(chapter: Chapter, making: Making): Promise<LessonPage> {
  const { chapters } = making.outline;
  const at = chapters.indexOf(chapter);
  if (!existsSync(join(making.outline.folder, chapter.file))) {
    making.warnings.add(`${chapter.file} is missing, so its page is empty.`);
  }
  const { body, sections } = await renderMarkdown(chapter.markdown, chapter, making);
  const previous = toLesson('Previous lesson', chapters[at - 1]);
  const next = toLesson('Next lesson', chapters[at + 1]);
  return {
    path: chapter.page,
    title: `${chapter.number}. ${chapter.title}`,
    description: chapter.summary,
    kind: 'reading',
    contents: contentsFor(chapter.page, making.outline, sections),
    main: html`<article class="prose">${body}</article>${pager(chapter.page, previous, next)}`,
    sections,
  };
}
