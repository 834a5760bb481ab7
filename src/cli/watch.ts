import { resolve } from 'node:path';
import { Command } from 'commander';
import type { Exercise } from '../course/course.ts';
import type { Standing, Study } from '../course/study.ts';
import { oneLine } from '../text/printable.ts';
import { paint } from './print.ts';
import { formatResult } from './result-view.ts';
import { dirOption, displayPath, requireWorkspace } from './workspace-option.ts';

export function watchCommand(): Command {
  return new Command('watch')
    .description('work through the course: check the current exercise at every save (the default)')
    .addOption(dirOption())
    .action(watch);
}

async function watch({ dir }: { dir?: string }): Promise<void> {
  const { loadCourse } = await import('../course/course.ts');
  const { DEFAULT_WORKSPACE, findWorkspace, initWorkspace } = await import(
    '../course/workspace.ts'
  );
  const { watchSaves } = await import('../course/saves.ts');
  const { Study } = await import('../course/study.ts');

  const course = await loadCourse();
  const workspace = dir
    ? await requireWorkspace(dir)
    : (findWorkspace('.') ?? resolve(DEFAULT_WORKSPACE));
  await initWorkspace(course, workspace);
  const study = new Study(course, workspace);
  const standings = await study.standings();

  let current = firstOpen(standings);
  let queue = Promise.resolve();
  const check = (saved: readonly string[]): void => {
    queue = queue.then(async () => {
      current = course.exercises.find(({ path }) => saved.includes(path)) ?? current;
      current = await showFrom(current, study, standings);
    });
  };
  await watchSaves(workspace, check);
  check([]);
}

function firstOpen(standings: ReadonlyMap<Exercise, Standing>): Exercise | undefined {
  return [...standings].find(([, standing]) => standing !== 'passed')?.[0];
}

/** Checks an exercise and, while they pass, the next open ones. Gives the one that is now current. */
async function showFrom(
  first: Exercise | undefined,
  study: Study,
  standings: Map<Exercise, Standing>,
): Promise<Exercise | undefined> {
  const blocks: string[] = [];
  let exercise = first;
  for (; exercise; exercise = firstOpen(standings)) {
    const result = await study.attempt(exercise);
    standings.set(exercise, result.status === 'passed' ? 'passed' : 'started');
    blocks.push(formatResult(result, study.workspace));
    if (result.status !== 'passed') break;
  }

  const passed = [...standings.values()].filter((standing) => standing === 'passed').length;
  const footer = exercise
    ? [
        `Read  ${oneLine(displayPath(exercise.files.lesson))}`,
        `Edit  ${oneLine(displayPath(study.workspace, exercise.path))}`,
        paint.dim(`${passed} of ${standings.size} passed. Save to check again; Ctrl-C to stop.`),
      ]
    : [paint.green(`All ${standings.size} exercises pass.`)];
  if (process.stdout.isTTY) console.clear();
  console.log(`${[...blocks, footer.join('\n')].join('\n\n')}\n`);
  return exercise;
}
