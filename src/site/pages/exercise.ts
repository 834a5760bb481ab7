import type { ExerciseKind } from '../../judge/check.ts';
import { html } from '../../text/html.ts';
import { count } from '../../text/words.ts';
import { href } from '../addresses.ts';
import type { BuildContext } from '../context.ts';
import type { Chapter, OutlinedExercise } from '../outline.ts';
import { taskCommentOf } from '../task-comment.ts';
import { taskLink } from './contents.ts';
import { type NeighbourPage, type Page, pager } from './layout.ts';
import { toLesson } from './lesson.ts';
import { taskProse } from './task.ts';

const KINDS: Record<ExerciseKind, string> = {
  build: 'Build it',
  fix: 'Fix it',
  specify: 'Specify it',
  break: 'Break it',
};

export function exercisePageFor(
  task: OutlinedExercise,
  chapter: Chapter,
  context: BuildContext,
): Page {
  const { chapters } = context.outline;
  const { page, id, title, kind, points, starter } = task;
  const toTask = (label: string, by: number): NeighbourPage | undefined => {
    const other = chapter.tasks[chapter.tasks.indexOf(task) + by];
    return other && { label, page: other.page, title: other.id };
  };
  const previous = toTask('Previous exercise', -1) ?? toLesson('Back to the lesson', chapter);
  const next =
    toTask('Next exercise', 1) ?? toLesson('Next lesson', chapters[chapters.indexOf(chapter) + 1]);

  const comment = taskCommentOf(starter);
  const code = starter.slice(comment.length).replace(/^\n+/, '');
  const main = html`<nav class="siblings" aria-label="This chapter"><a href="${href(page, chapter.page)}">${chapter.number}. ${chapter.title}</a>${chapter.tasks.map((other) => taskLink(page, other))}</nav>
<h1>${id}</h1>
<p class="brief"><span class="tag">${KINDS[kind]} · ${count(points, 'point')}</span> ${title}</p>
${comment && taskProse(comment)}
<div data-app="exercise" data-argument="${task.path}">
<p class="needs-no-script">The editor needs JavaScript. This is the starter.</p>
<div data-stage><figure class="code"><pre tabindex="0"><code>${context.highlighter.lines(code, 'ts')}</code></pre></figure></div>
</div>
${pager(page, previous, next)}`;
  return { path: page, title: id, description: title, kind: 'exercise', main };
}
