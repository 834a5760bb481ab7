import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { start } from '../support/cli.ts';

export const textIn = (...path) => readFileSync(join(...path), 'utf8');
export const gradesIn = (...folder) => JSON.parse(textIn(...folder, 'grades.json'));

/** Starts a run, and kills it outright once it has stored this many marks. Gives what it printed. */
export async function killAfter(marks, args, cwd, out) {
  const { child, exited } = start([...args, '--out', out], { cwd });
  const journal = join(cwd, out, '.looplab-grades', 'marks.log');
  const stored = () => (existsSync(journal) ? textIn(journal).split('\n').length - 1 : 0);
  while (child.exitCode === null && stored() < marks) await setTimeout(10);
  child.kill('SIGKILL');
  return exited;
}

/** A course of one exercise, `double`. `judge` is the body of its one property. */
export function tinyCourse(judge = 'return expectEqual(seen, 2 * given);') {
  return {
    'course/exercises/01-one/double.ts': 'export const double = (n) => n;',
    'course/solutions/01-one/double.ts': 'export const double = (n) => 2 * n;',
    'course/chapters/01-one/checks/double.drive.ts':
      'export const drive = (it, n) => it.double(n);',
    'course/chapters/01-one/checks/double.ts': `
      import fc from 'fast-check';
      import { expectEqual, propertyCheck } from 'looplab/course';
      import { z } from 'zod';
      export default propertyCheck({
        kind: 'build', title: 'Double it', exports: ['double'], hints: ['a', 'b', 'c'],
        cases: fc.nat(), examples: [1], runs: 5, seen: z.unknown(),
        properties: [{ id: 'doubles', says: 'It doubles.', points: 3, judge(given, seen) { ${judge} } }],
      });`,
  };
}

export const DOUBLE = 'export const double = (n) => n + n;';
