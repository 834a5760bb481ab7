import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { loadCourse, pickExercises } from '../../src/course/course.ts';
import { textSources } from '../../src/judge/answers/folder-sources.ts';
import { Examiner } from '../../src/judge/examiner.ts';
import { folderWith, looplab, root } from '../support/cli.ts';

const PATH = 'exercises/01-first-loop/allowlist.ts';
const solution = readFileSync(join(root, 'solutions', '01-first-loop', 'allowlist.ts'), 'utf8');
const verify = (files, ...args) =>
  looplab(['verify', ...args, '--dir', '.'], { cwd: folderWith(files) });

it('gives each exercise of a chapter its status and score', async () => {
  const files = { [PATH]: solution, 'exercises/01-first-loop/first-loop.ts': 'for (;;) {}' };
  const { code, json } = await verify(files, '1', '--json');
  expect(code).toBe(1);
  expect(json()).toMatchObject({
    format: 1,
    exercises: [
      {
        id: 'first-loop',
        status: 'error',
        score: 0,
        max_score: 10,
        feedback: expect.stringContaining('first-loop hit the instruction limit'),
      },
      { id: 'allowlist', status: 'passed', score: 5, max_score: 5 },
      { id: 'parse-decision', status: 'missing', score: 0, max_score: 10 },
    ],
  });
});

it.each([
  ['with a BOM and CRLF', `\ufeff${solution.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', Buffer.from(`\ufeff${solution}`, 'utf16le')],
  ['as big-endian UTF-16', Buffer.from(`\ufeff${solution}`, 'utf16le').swap16()],
  ['as Latin-1', Buffer.from(`// café\n${solution}`, 'latin1')],
])('passes a right answer saved %s', async (_how, content) => {
  expect((await verify({ [PATH]: content }, 'Allowlist.ts')).code).toBe(0);
});

it("shows the learner's file, line and output, and keeps control codes off the terminal", async () => {
  const answer = "export function callTool() {\n  console.log('\\x1b[2Jhello');\n  missing();\n}";
  const { stdout } = await verify({ [PATH]: answer }, 'allowlist');
  expect(stdout).toContain(`${join(PATH)}:3:`);
  expect(stdout).toContain("'missing' is not defined");
  expect(stdout).toContain('\\u001b[2Jhello');
  expect(stdout).not.toContain('\x1b');
});

it('ends a loop that the instruction count cannot see, and goes on to the next answer', async () => {
  const [exercise] = pickExercises(await loadCourse(), ['allowlist']);
  const heavy = 'const bytes = new Float64Array(5e6); for (;;) bytes.fill(1);';
  const examiner = new Examiner({ threads: 1, wallMs: 4_000 });
  onTestFinished(() => examiner.close());
  expect(await examiner.examine(exercise, textSources(PATH, heavy))).toMatchObject({
    status: 'error',
    limit: 'time',
  });
  expect((await examiner.examine(exercise, textSources(PATH, solution))).status).toBe('passed');
});

it.each([
  [['verify', 'alowlist'], 'Did you mean allowlist?'],
  [['verify', '--dir', 'absent'], 'absent is not a folder'],
  [['verify'], 'There is no workspace here'],
])('refuses %j', async (args, words) => {
  const result = await looplab(args, { cwd: folderWith() });
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(words) });
});
