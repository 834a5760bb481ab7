import { Command } from 'commander';
import type { Exercise } from '../course/course.ts';
import type { Standing } from '../course/study.ts';
import { jsonOption } from './options.ts';
import { paint, printJson, table } from './print.ts';
import { dirOption, requireWorkspace } from './workspace-option.ts';

const MARKS: Record<Standing, string> = {
  passed: paint.green('✓ passed'),
  started: paint.yellow('… started'),
  untouched: paint.dim('  to do'),
  missing: paint.red('- missing'),
};

export function listCommand(): Command {
  return new Command('list')
    .description('show every exercise, and which of them pass')
    .addOption(dirOption())
    .addOption(jsonOption())
    .action(async ({ dir, json }: { dir?: string; json?: boolean }) => {
      const { loadCheck } = await import('../course/load-check.ts');
      const { maxScore } = await import('../course/check.ts');
      const exercises = await Promise.all(
        [...(await standingsIn(dir))].map(async ([exercise, standing]) => {
          const { check } = await loadCheck(exercise);
          const { id, chapter } = exercise;
          return {
            id,
            chapter,
            kind: check.kind,
            title: check.title,
            max_score: maxScore(check),
            standing,
          };
        }),
      );
      if (json) return printJson({ format: 1, exercises });

      const rows = exercises.map(({ id, chapter, kind, title, standing }, index) => [
        chapter === exercises[index - 1]?.chapter ? '' : paint.bold(chapter),
        MARKS[standing],
        id,
        kind,
        title,
      ]);
      const passed = exercises.filter(({ standing }) => standing === 'passed').length;
      console.log(`${table(rows)}\n\n${passed} of ${exercises.length} passed.`);
    });
}

/** Before there is a workspace, the list is simply the course. */
async function standingsIn(dir: string | undefined): Promise<Map<Exercise, Standing>> {
  const { loadCourse } = await import('../course/course.ts');
  const { findWorkspace } = await import('../course/workspace.ts');
  const { Study } = await import('../course/study.ts');
  const course = await loadCourse();
  if ((dir ?? findWorkspace('.')) === undefined) {
    return new Map(course.exercises.map((exercise) => [exercise, 'untouched']));
  }
  const study = new Study(course, await requireWorkspace(dir));
  return study.standings().finally(() => study.close());
}
