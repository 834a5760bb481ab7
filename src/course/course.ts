import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { packageRoot, packageVersion } from '../host/package.ts';
import { readText } from '../host/read.ts';
import type { Exercise } from '../judge/exercise.ts';
import { hashContent } from '../loop/snapshot.ts';
import { InputError } from '../text/input-error.ts';
import { didYouMean } from '../text/words.ts';

export interface Course {
  readonly folder: string;
  /** In the order in which they are taken. */
  readonly exercises: readonly Exercise[];
}

/** Finds a course's exercises by looking at its folders. There is no list to keep up to date. */
export async function loadCourse(given: string = packageRoot): Promise<Course> {
  const folder = resolve(given);
  if (!isCourse(folder)) {
    throw new InputError(
      `${given} is not a course. Name the folder that holds chapters and exercises.`,
    );
  }
  const exercises: Exercise[] = [];
  for (const entry of await readdir(join(folder, 'exercises'), { withFileTypes: true })) {
    if (entry.isDirectory()) exercises.push(...(await exercisesOf(folder, entry.name)));
  }
  exercises.sort((a, b) => a.chapter.localeCompare(b.chapter, 'en', { numeric: true }));
  return { folder, exercises };
}

export function isCourse(folder: string): boolean {
  return ['chapters', 'exercises'].every((name) => existsSync(join(folder, name)));
}

/** A chapter's exercises, in the order in which its lesson last names their files. */
async function exercisesOf(folder: string, chapter: string): Promise<Exercise[]> {
  const lesson = join(folder, 'chapters', chapter, 'lesson.md');
  const text = existsSync(lesson) ? await readText(lesson) : '';
  const names = (await readdir(join(folder, 'exercises', chapter))).filter((name) =>
    /^[^.].*\.ts$/.test(name),
  );
  const mention = (name: string): number => text.lastIndexOf(`exercises/${chapter}/${name}`);

  return names
    .sort()
    .sort((a, b) => mention(a) - mention(b))
    .map((name) => {
      const id = name.slice(0, -'.ts'.length);
      const beside = (ending: string) => join(folder, 'chapters', chapter, 'checks', id + ending);
      const files = {
        starter: join(folder, 'exercises', chapter, name),
        solution: join(folder, 'solutions', chapter, name),
        check: beside('.ts'),
        driver: beside('.drive.ts'),
        answers: beside('.answers.ts'),
        lesson,
      };
      return { id, chapter, path: `exercises/${chapter}/${name}`, files };
    });
}

/** The exercises that these names mean, in course order. A name is an id, a file or a chapter. */
export function pickExercises({ exercises }: Course, names: readonly string[]): Exercise[] {
  const picked = names.flatMap((given) => {
    const name = (given.split(/[/\\]/).findLast(Boolean) ?? '').toLowerCase().replace(/\.ts$/, '');
    const byId = exercises.filter(({ id }) => id.toLowerCase() === name);
    const byChapter = exercises.filter(
      ({ chapter }) =>
        chapter.toLowerCase() === name ||
        (/^\d+$/.test(name) && Number.parseInt(chapter, 10) === Number(name)),
    );
    if (byId.length + byChapter.length > 0) return [...byId, ...byChapter];
    const suggestion = didYouMean(
      name,
      exercises.flatMap(({ id, chapter }) => [id, chapter]),
    );
    throw new InputError(
      `There is no exercise "${given}".${suggestion} \`looplab list\` shows them all.`,
    );
  });
  return exercises.filter((exercise) => names.length === 0 || picked.includes(exercise));
}

/** Changes when anything that could change a verdict does: looplab, or the chapters' code. */
export async function courseVersion({ folder }: Course): Promise<string> {
  const chapters = join(folder, 'chapters');
  const paths = (await readdir(chapters, { recursive: true }))
    .filter((path) => path.endsWith('.ts'))
    .map((path) => path.replaceAll('\\', '/'))
    .sort();
  const texts = await Promise.all(paths.map((path) => readText(join(chapters, path))));
  return `${packageVersion}+${hashContent(JSON.stringify([paths, texts])).slice(0, 12)}`;
}
