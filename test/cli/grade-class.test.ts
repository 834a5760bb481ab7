import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  canvasDownload,
  expectedOf,
  generateClass,
  marksIn,
  ONLY,
  SMALLEST_CLASS,
} from '../grading/generated-class.ts';
import { gradesIn, killAfter, textIn } from '../grading/runs.ts';
import { folderWith, looplab } from '../support/cli.ts';

test('a messy class is killed half-way, resumes, and fills the gradebook', async () => {
  // The loop that only the clock stops is left to examiner.test.ts and the sweep.
  const students = generateClass(SMALLEST_CLASS + 3, { heavy: 0 });
  const book = (cell) =>
    'Student,ID,Section,Loop (77)\r\n    Points Possible,,,30.00\r\n"Away, Al",1,A,\r\n' +
    students.map((one) => `"${one.name}, P",${one.id},A,${cell(one)}\r\n`).join('');
  const cwd = folderWith({
    'submissions.zip': canvasDownload(students),
    'book.csv': book(() => ''),
  });
  const args = ['grade', 'submissions.zip', ...ONLY, '--gradebook', 'book.csv'];

  const killed = await killAfter(25, args, cwd, 'out');
  expect(killed.code).toBeNull();
  expect(existsSync(join(cwd, 'out', 'grades.json'))).toBe(false);

  const { code, stdout } = await looplab([...args, '--out', 'out'], { cwd });
  const grades = gradesIn(cwd, 'out');
  expect(code).toBe(0);
  expect(killed.stdout).toContain(`with seed ${grades.seed} (fresh)`);
  expect(Number(/(\d+) known from an earlier run/.exec(stdout)[1])).toBeGreaterThanOrEqual(24);
  expect(marksIn(grades)).toEqual(expectedOf(students));
  for (const [at, { note }] of students.entries())
    if (note) expect(grades.students[at].notes.join()).toMatch(note);

  expect(textIn(cwd, 'out', 'gradebook-filled.csv')).toBe(book(({ score }) => 2 * score));
  expect(textIn(cwd, 'book.csv')).toBe(book(() => ''));
  expect(stdout).toMatch(/with no submission.*\n {2}Away, Al \(1\)/);
  expect(readdirSync(join(cwd, 'out', 'feedback'))).toHaveLength(students.length);
});
