// The time from a save to its verdict, in `looplab watch` and in vitest's watch mode on the same
// check. Both are started as a learner starts them, on a real workspace, one after the other.
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { loadCourse } from '../src/course/course.ts';
import { packageRoot } from '../src/host/package.ts';
import type { Exercise } from '../src/judge/exercise.ts';

const SAVES = 3;
const TUNED = ['--no-isolate', '--pool=threads'];
/** Lets a watcher finish what follows a verdict. It is not counted. */
const REST_MS = 400;
const PATIENCE_MS = 120_000;

const { exercises } = await loadCourse();
const workspace = realpathSync(mkdtempSync(join(tmpdir(), 'looplab-bench-')));
const median = (times: readonly number[]): number =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)] ?? Number.NaN;

let saves = 0;
/** Saves the solution, with a comment that no cache has seen. */
function save({ path, files }: Exercise): void {
  writeFileSync(join(workspace, path), `${readFileSync(files.solution, 'utf8')}// ${++saves}\n`);
}

/** Resolves when the process next prints this. */
function printed({ stdout }: ChildProcess, pattern: RegExp): Promise<void> {
  return new Promise((resolve, reject) => {
    let text = '';
    const timer = setTimeout(() => reject(new Error(`No ${pattern} in:\n${text}`)), PATIENCE_MS);
    stdout?.on('data', function listen(chunk) {
      text += stripVTControlCharacters(String(chunk));
      if (!pattern.test(text)) return;
      clearTimeout(timer);
      stdout.off('data', listen);
      resolve();
    });
  });
}

/** For each exercise, the time of each save. */
async function timeSaves(
  [command = '', ...args]: readonly string[],
  idle: RegExp,
  passed: (id: string) => RegExp,
): Promise<number[][]> {
  const child = spawn(process.execPath, [join('node_modules', '.bin', command), ...args], {
    cwd: workspace,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  try {
    await printed(child, idle);
    const all: number[][] = [];
    for (const exercise of exercises) {
      const times: number[] = [];
      while (times.length < SAVES) {
        await sleep(REST_MS);
        const [verdict, done] = [printed(child, passed(exercise.id)), printed(child, idle)];
        const start = performance.now();
        save(exercise);
        await verdict;
        times.push(performance.now() - start);
        await done;
      }
      all.push(times);
    }
    return all;
  } finally {
    child.kill();
    if (child.exitCode === null) await once(child, 'exit');
  }
}

try {
  spawnSync(process.execPath, [
    join(packageRoot, 'src', 'launch', 'looplab.js'),
    'init',
    workspace,
  ]);
  // Every exercise passes from the start, so that each watcher has one job at each save.
  exercises.forEach(save);
  const ours = await timeSaves(['looplab', 'watch'], /exercises pass/, (id) =>
    RegExp(`✓ passed +${id} `),
  );
  const vitest = (...flags: string[]): Promise<number[][]> =>
    timeSaves(
      ['vitest', 'watch', '--reporter=default', ...flags],
      /Waiting for file changes/,
      (id) => RegExp(`✓ \\S*/${id}\\.test\\.js`),
    );
  const columns = [ours, await vitest(), await vitest(...TUNED)];

  const row = (name: string, timeOf: (saves: number[][]) => number): void => {
    const cells = columns.map((column) => timeOf(column).toFixed(0).padStart(9));
    console.log(`  ${name.padEnd(28)}${cells.join('')}`);
  };
  console.log(
    `\nFrom a save to its verdict, in milliseconds (medians of ${SAVES} saves of a solution)`,
  );
  console.log(`${' '.repeat(30)}  looplab   vitest    tuned (${TUNED.join(' ')})`);
  for (const [index, { id }] of exercises.entries()) row(id, (all) => median(all[index] ?? []));
  row('the median exercise', (all) => median(all.map(median)));
  row('the slowest exercise', (all) => Math.max(...all.map(median)));
  row('the slowest single save', (all) => Math.max(...all.flat()));
} finally {
  rmSync(workspace, { recursive: true, force: true });
}
