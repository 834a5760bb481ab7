import { spawn } from 'node:child_process';
import { availableParallelism, loadavg } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith, looplab } from '../support/cli.ts';
import { seed } from '../support/seed.ts';
import { canvasDownload, expectedOf, generateClass, marksIn, ONLY } from './generated-class.ts';
import { DOUBLE, gradesIn, killAfter, tinyCourse } from './runs.ts';

test('300 students get exactly their marks: calmly, under load, and after a kill', async () => {
  const students = generateClass(300, { heavy: 2 });
  const cwd = folderWith({ 'submissions.zip': canvasDownload(students) });
  const args = ['grade', 'submissions.zip', ...ONLY];
  const seeded = [...args, '--seed', String(seed)];
  async function grade(given, out) {
    const { code, stdout } = await looplab([...given, '--out', out], { cwd });
    console.log(`${out}: ${stdout.split('\n')[1]} Load: ${loadavg()[0]}`);
    expect(code).toBe(0);
    expect(marksIn(gradesIn(cwd, out))).toEqual(expectedOf(students));
    return gradesIn(cwd, out);
  }

  const calm = await grade(seeded, 'calm');

  const burners = Array.from({ length: 2 * availableParallelism() }, () =>
    spawn(process.execPath, ['-e', 'for (;;);']),
  );
  const stopBurning = () => {
    for (const burner of burners) burner.kill();
  };
  onTestFinished(stopBurning);
  expect(await grade([...seeded, '--jobs', '3'], 'loaded')).toEqual(calm);
  stopBurning();

  expect((await killAfter(300, seeded, cwd, 'resumed')).code).toBeNull();
  expect(await grade(args, 'resumed')).toEqual(calm);
});

test('a file that the compiler never finishes costs that answer alone', async () => {
  const cwd = folderWith({
    ...tinyCourse(),
    'class/ann/double.ts': `export const double = ${'a ? (b) : c => '.repeat(60)}1;`,
    'class/bob/double.ts': DOUBLE,
  });
  const args = ['grade', 'class', '--course', 'course', '--out', 'out', '--jobs', '1'];
  expect((await looplab(args, { cwd })).code).toBe(0);
  expect(marksIn(gradesIn(cwd, 'out'))).toMatchObject([
    { marks: [['error', 0, 'time']] },
    { score: 3 },
  ]);
});
