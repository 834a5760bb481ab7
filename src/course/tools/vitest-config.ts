import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { builtFile } from '../../files/package.ts';
import { readText } from '../../files/read.ts';
import { type Exercise, loadCourse } from '../course.ts';
import { findAnswer } from '../find-answer.ts';
import { folderSources } from '../folder-sources.ts';
import { loadCheck } from '../load-check.ts';
import { rememberedCourse } from '../remembered-course.ts';
import { saveInside } from '../workspace-files.ts';
import { MARK, slashed, TOOLS_FOLDER } from './generated.ts';

// vitest picks files by any part of their path, so this name is in no exercise's id.
const TESTS = `${TOOLS_FOLDER}/_`;

/** Writes a test file for each exercise, and gives the configuration that runs them. */
export async function vitestConfig(workspace: string): Promise<object> {
  const { exercises } = await loadCourse(await rememberedCourse(workspace));
  const { paths } = await folderSources(workspace);
  const tests = exercises.map(({ id }) => `${TESTS}/${id}.test.js`);
  for (const [index, exercise] of exercises.entries()) {
    const path = tests[index] as string;
    const text = await testOf(exercise, findAnswer(exercise, paths), workspace);
    const old = await readText(join(workspace, path)).catch(() => undefined);
    if (old !== text) await saveInside(workspace, path, text);
  }
  const dist = slashed(builtFile()).replace(/[^\w/]/g, '\\$&');
  return {
    root: workspace,
    cacheDir: `${TOOLS_FOLDER}/cache`,
    plugins: [asTheSandboxReads],
    test: {
      include: [...tests, 'exercises/**/*.test.ts'],
      // No time limit, since a test may stand at a breakpoint.
      testTimeout: 0,
      // The sandbox takes no notice of a rejected promise that nobody awaits.
      onUnhandledError: ({ type }: { type?: string }) => type !== 'Unhandled Rejection',
      server: { deps: { external: [new RegExp(`${dist}/`)] } },
    },
  };
}

const asTheSandboxReads = {
  name: 'looplab',
  enforce: 'pre',
  /** The answer, its driver and its check must all get the same copy of a library. */
  resolveId: (name: string): string | undefined =>
    /^(looplab\/\w+|fast-check|zod)$/.test(name)
      ? slashed(fileURLToPath(import.meta.resolve(name)))
      : undefined,
  /** In any encoding. */
  load: (file: string): Promise<string | undefined> | undefined =>
    file.endsWith('.ts') ? readText(file).catch(() => undefined) : undefined,
};

async function testOf(
  exercise: Exercise,
  path: string | undefined,
  workspace: string,
): Promise<string> {
  const quoted = (file: string): string => JSON.stringify(slashed(file));
  const { driverFile } = await loadCheck(exercise);
  return `// ${MARK}
import { test } from 'vitest';
import check from ${quoted(exercise.files.check)};
import { drive } from ${quoted(driverFile)};
import { checkNatively } from ${quoted(builtFile('course', 'tools', 'check-natively.js'))};

test(${JSON.stringify(exercise.id)}, () =>
  checkNatively({
    ...${JSON.stringify({ id: exercise.id, workspace, path: path ?? exercise.path })},
    check,
    drive,
    load: () => import(${quoted(join(workspace, path ?? exercise.path))}),
  }));
`;
}
