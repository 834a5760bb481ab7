import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Course } from '../course/course.ts';
import { readText } from '../host/read.ts';
import { type Check, maxScore } from '../judge/check.ts';
import type { Exercise } from '../judge/exercise.ts';
import { loadCheck } from '../judge/load-check.ts';
import { InputError } from '../text/input-error.ts';
import { exercisePage, lessonPage } from './addresses.ts';
import { headingOf, settingIn } from './markers.ts';

export interface OutlinedExercise extends Exercise, Pick<Check, 'title' | 'kind' | 'hints'> {
  readonly page: string;
  readonly points: number;
  readonly starter: string;
  readonly driverFile: string;
}

export interface Chapter {
  /** Its lesson's path in the course. */
  readonly file: string;
  readonly page: string;
  readonly number: number;
  readonly title: string;
  readonly summary: string | undefined;
  readonly markdown: string;
  readonly tasks: readonly OutlinedExercise[];
}

/** What a course holds, read once for all of its pages. */
export interface Outline {
  readonly folder: string;
  readonly name: string;
  /** The Markdown of the front page. */
  readonly front: string;
  readonly chapters: readonly Chapter[];
  readonly tasks: readonly OutlinedExercise[];
}

export const FRONT_FILE = 'chapters/README.md';

export async function readOutline({ folder, exercises }: Course): Promise<Outline> {
  const has = (path: string): boolean => existsSync(join(folder, path));
  const textOr = async (path: string, title: string): Promise<string> => {
    const text = has(path) ? await readText(join(folder, path)) : '';
    return headingOf(text) === undefined ? `# ${title}\n\n${text}` : text;
  };

  const tasks = await Promise.all(exercises.map(taskFor));
  const withLessons = (await readdir(join(folder, 'chapters'))).filter(
    (name) => !name.startsWith('.') && has(`chapters/${name}/lesson.md`),
  );
  const names = [...new Set([...withLessons, ...tasks.map(({ chapter }) => chapter)])];
  if (names.length === 0) {
    throw new InputError(`${folder} has no lesson yet. Write chapters/01-name/lesson.md first.`);
  }
  names.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));

  const chapters: Chapter[] = [];
  for (const [index, name] of names.entries()) {
    const file = `chapters/${name}/lesson.md`;
    const markdown = await textOr(file, name);
    const [, number, title = name] = /^(?:(\d+)\. )?(.*)/.exec(headingOf(markdown) ?? name) ?? [];
    chapters.push({
      file,
      page: lessonPage(name),
      number: Number(number ?? index + 1),
      title,
      summary: settingIn(markdown, 'summary'),
      markdown,
      tasks: tasks.filter(({ chapter }) => chapter === name),
    });
  }
  const front = await textOr(FRONT_FILE, basename(folder));
  const name = settingIn(front, 'name') ?? headingOf(front) ?? basename(folder);
  return { folder, name, front, chapters, tasks };
}

async function taskFor(exercise: Exercise): Promise<OutlinedExercise> {
  const { check, driverFile } = await loadCheck(exercise);
  const { title, kind, hints } = check;
  return {
    ...exercise,
    title,
    kind,
    hints,
    driverFile,
    page: exercisePage(exercise.path),
    points: maxScore(check),
    starter: await readText(exercise.files.starter),
  };
}
