import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { loadCourse, pickExercises } from '../../src/course/course.ts';
import { textSources } from '../../src/judge/answers/folder-sources.ts';
import { Examiner } from '../../src/judge/examiner.ts';

// examiner.test.ts shows this of a tiny course. Here the next thread has libraries to load, too.
it('ends a loop that the instruction count cannot see, and goes on to the next answer', async () => {
  const [exercise] = pickExercises(await loadCourse(), ['allowlist']);
  const solution = readFileSync(exercise.files.solution, 'utf8');
  const heavy = 'const bytes = new Float64Array(5e6); for (;;) bytes.fill(1);';
  const examiner = new Examiner({ threads: 1, wallMs: 4_000 });
  onTestFinished(() => examiner.close());
  expect(await examiner.examine(exercise, textSources(exercise.path, heavy))).toMatchObject({
    status: 'error',
    limit: 'time',
  });
  expect((await examiner.examine(exercise, textSources(exercise.path, solution))).status).toBe(
    'passed',
  );
});
