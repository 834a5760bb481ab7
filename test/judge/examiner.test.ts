import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadCourse } from '../../src/course/course.ts';
import { Workers } from '../../src/host/workers.ts';
import { textSources } from '../../src/judge/answers/folder-sources.ts';
import { Examiner } from '../../src/judge/examiner.ts';
import { DOUBLE, tinyCourse } from '../grading/runs.ts';
import { folderWith } from '../support/cli.ts';

async function examinerOf(judge, options, files = tinyCourse(judge)) {
  const [exercise] = (await loadCourse(join(folderWith(files), 'course'))).exercises;
  const examiner = new Examiner({ threads: 1, ...options });
  onTestFinished(() => examiner.close());
  return (code) => examiner.examine(exercise, textSources(exercise.path, code));
}

test('a loop around a heavy built-in costs that answer, and not the next', async () => {
  const examine = await examinerOf(undefined, { wallMs: 2_500 });
  const heavy =
    'const a = new Uint8Array(2 ** 25); export function double() { for (;;) a.fill(1); }';
  expect(await Promise.all([examine(heavy), examine(DOUBLE)])).toMatchObject([
    { status: 'error', score: 0, limit: 'time' },
    { status: 'passed' },
  ]);
});

test('a right answer that is held up past the clock is tried again, and passes', async () => {
  // Waiting uses no processor, just as a thread on a busy machine gets none.
  const stall =
    'if (given === 1) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1_600);';
  const examine = await examinerOf(`${stall} return expectEqual(seen, 2 * given);`, {
    wallMs: 3_000,
  });
  expect((await examine(DOUBLE)).status).toBe('passed');
});

test('an answer on which the check gives way is no grader_error, if the solution is fine', async () => {
  const examine = await examinerOf('return expectEqual(seen.toFixed(), String(2 * given));');
  expect(await examine('export const double = () => null;')).toMatchObject({
    status: 'error',
    score: 0,
    brokeCheck: true,
  });
});

describe('a check with a second property', () => {
  const CHECK = 'course/chapters/01-one/checks/double.ts';
  const ODD = 'export const double = (n) => (n === 1 ? null : 2 * n);';
  const FRAGILE = 'return expectEqual(seen.toFixed(), String(2 * given));';

  function withSecond(judge, fields = '') {
    const files = tinyCourse(judge);
    const second =
      "{ id: 'large', says: 'Also above 1.', points: 2, when: (n) => n > 1, judge: (n, seen) => expectEqual(seen, 2 * n) }";
    files[CHECK] = files[CHECK].replace('properties: [', `${fields} properties: [${second}, `);
    return examinerOf(judge, {}, files);
  }

  test.each([
    ['a judge', FRAGILE, ''],
    ['a drawing', undefined, 'draw: (_, seen) => [seen.toFixed()],'],
  ])('%s that gives way costs only the property that it is about', async (_, judge, fields) => {
    const examine = await withSecond(judge, fields);
    expect(await examine(ODD)).toMatchObject({
      status: 'failed',
      score: 2,
      brokeCheck: true,
      failure: { input: '1', actual: 'null', note: expect.stringContaining('toFixed') },
    });
  });

  test('gives no score at all if it gives way on the solution too', async () => {
    const examine = await withSecond('throw new Error("a bug");');
    expect(await examine(ODD)).toMatchObject({ status: 'grader_error', score: null });
  });
});

test('nothing of one answer is left for the next in the same thread', async () => {
  const examine = await examinerOf();
  await examine(`globalThis.left = 1; Math.random(); Object.prototype.odd = 1; ${DOUBLE}`);
  const clean = "export const double = (n) => ('left' in globalThis || 'odd' in {} ? 0 : 2 * n);";
  expect((await examine(clean)).status).toBe('passed');
});

test('a thread that dies costs its own task, and a task that runs alone is alone', async () => {
  const folder = folderWith({
    'worker.mjs': `export default async ({ dies, busy }) => {
      if (dies) return new Promise(() => setTimeout(() => { throw new Error('died'); }));
      const others = Atomics.add(busy, 0, 1);
      await new Promise((resolve) => setTimeout(resolve, 100));
      return Math.max(others, Atomics.sub(busy, 0, 1) - 1);
    };`,
  });
  const workers = new Workers(join(folder, 'worker.mjs'), 2);
  onTestFinished(() => workers.close());
  await expect(workers.run({ dies: true }, 9_000)).rejects.toThrow('died');
  const task = { busy: new Int32Array(new SharedArrayBuffer(4)) };
  const others = await Promise.all([
    workers.run(task, 9_000),
    workers.runAlone(task, 9_000),
    workers.runAlone(task, 9_000),
    workers.run(task, 9_000),
  ]);
  expect(others).toEqual([0, 0, 0, 0]);
});
