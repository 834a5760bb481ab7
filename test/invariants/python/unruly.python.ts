import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { eventually } from '../../support/terminal.ts';
import { checkIn, startIn, violated } from './support.ts';

/** A corridor that runs `code`, which is on line 10, whenever it comes to cell 2. */
const doing = (code) => ({
  'mine.py': `import ctypes, os, subprocess, sys, time
from corridor import Corridor

class Mine(Corridor):
    def __init__(self):
        super().__init__(length=4, slip=0)

    def reward(self):
        if self.state["cell"] == 2:
            ${code.replaceAll('\n', '\n            ')}
        return 0.0
`,
});

const FAKE = '{"looplab": "answer", "value": {"calls": []}}';

test('what it prints, at any level, confuses nothing', async () => {
  const files = doing(`print('✓ ${FAKE}', flush=True)
print("x" * 100_000, file=sys.stderr)
os.write(1, b'\\xff\\n${FAKE}\\n')
assert sys.stdin.read() == ""`);
  files['mine.py'] += `os.system("echo imported")`;
  files['early/sitecustomize.py'] = `print('${FAKE}\\nno line end', end="", flush=True)`;
  const env = { PYTHONPATH: 'early', PYTHONIOENCODING: 'ascii' };
  const result = await startIn(files, ['mine.py', '--json'], env).exited;
  expect(result).toMatchObject({ code: 0, stderr: '' });
  expect(result.json().verdict).toBe('holds');
});

const UNPRINTABLE = 'raise type("Odd", (BaseException,), {"__str__": lambda _: 1 / 0})()';

test.each([
  ['raises', 'raise KeyError("goal")', /raised KeyError: 'goal' \(mine\.py:10\)/],
  ['raises in a library', 'self.np_random.integers(0)', /raised ValueError: .* \(mine\.py:10\)/],
  ['is interrupted', 'raise KeyboardInterrupt', /raised KeyboardInterrupt \(mine\.py:10\)/],
  ['raises the unprintable', UNPRINTABLE, /raised Odd: a message that cannot be printed/],
  ['asks for input', 'input("Go on?")', /raised EOFError.*asks for input/s],
  ['calls sys.exit', 'sys.exit(0)', /called sys\.exit\(0\) \(mine\.py:10\)/],
  ['calls os._exit', 'os._exit(7)', /ended its process, with status 7/],
  ['crashes', 'ctypes.string_at(0)', /brought its process down \(SIGSEGV\)|access violation/],
  ['prints for ever', `while True: print('${FAKE}')`, /gave no answer for 3 s \(mine\.py:10\)/],
])('one that %s gets a verdict and a story', async (_name, code, message) => {
  const result = await checkIn(doing(code), 'mine.py', '--json', '--hang-ms', '3000');
  expect(result).toMatchObject({ code: 1, stderr: '' });
  const [{ id, counterexample }, ...others] = violated(result.json());
  expect([id, others]).toEqual(['always-returns', []]);
  expect(counterexample.message).toMatch(message);
  expect(counterexample.story.at(-1)).toMatch(/^step\(1\) +→ +(raised|never returned)$/);
  // Shrinking what takes the process down ends at a deadline, so its length is not promised.
  if (counterexample.story.at(-1).endsWith('raised')) expect(counterexample.steps).toBe(2);
});

test('what it raises stays text in the terminal', async () => {
  const { stdout } = await checkIn(doing('raise ValueError("\\x1b[2J\\ud800")'), 'mine.py');
  expect(stdout).toContain('ValueError: \\u001b[2J');
  expect(stdout).not.toContain('\x1b');
});

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // Where nothing reaps orphans, as in some containers, an ended process is still listed.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

const withWorker = (then) =>
  doing(`if not hasattr(Mine, "worker"):
    Mine.worker = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
    with open("pids", "a") as file: file.write(f"{os.getpid()} {Mine.worker.pid} ")
${then}`);

const pidsIn = (cwd) => readFileSync(join(cwd, 'pids'), 'utf8').trim().split(' ').map(Number);

async function expectAllGone({ cwd, exited }) {
  await exited;
  expect(pidsIn(cwd).length).toBeGreaterThanOrEqual(2);
  await eventually(() => expect(pidsIn(cwd).filter(isRunning)).toEqual([]));
}

test.each([
  ['passes', 'pass'],
  ['exits', 'os._exit(0)'],
])('no process is left when it %s', (_name, then) =>
  expectAllGone(startIn(withWorker(then), ['mine.py'])),
);

test.each(['SIGINT', 'SIGKILL'])('nor when looplab gets %s during a hang', async (signal) => {
  const started = startIn(withWorker('while True: pass'), ['mine.py', '--hang-ms', '600000']);
  await eventually(() => {
    expect(existsSync(join(started.cwd, 'pids')) && pidsIn(started.cwd)).toHaveLength(2);
  });
  started.child.kill(signal);
  await expectAllGone(started);
});

test('a constructor that is always slow is not taken for the fault', async () => {
  const files = doing('os._exit(1)');
  files['mine.py'] = files['mine.py'].replace('super().', 'time.sleep(0.5); super().');
  const [{ counterexample }] = violated((await checkIn(files, 'mine.py', '--json')).json());
  expect(counterexample.message).toMatch(/^In step\(1\), it ended its process/);
});
