import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { runCommand } from '../../src/agent/test-command.ts';
import { realClock } from '../../src/loop/clock.ts';
import { folderWith } from '../support/cli.ts';
import { eventually, FIXED, hangs, isAlive, jobOn, PROJECT, pidsIn } from '../support/project.ts';

const script = (code, options, signal) =>
  runCommand(
    {
      command: 'node run.js',
      cwd: folderWith({ 'run.js': code }),
      env: process.env,
      timeoutMs: 300_000,
      clock: realClock,
      ...options,
    },
    signal,
  );
const allGone = (pids) => eventually(() => expect(pids.filter(isAlive)).toEqual([]));
const testsOf = async (code, files, options) =>
  (
    await jobOn(folderWith({ ...files, 'run.js': `const fs = require('node:fs');\n${code}` }), {
      testCommand: 'node run.js',
      ...options,
    })
  ).test();

it('closes standard input, takes out colours, and gives the exit status', async () => {
  const code = `process.stdin.resume().on('end', () => { console.error('\\x1b[31mred'); process.exit(3); })`;
  expect(await script(code)).toEqual({ exit: 3, wasStopped: false, output: 'red\n' });
});

it('keeps the start and the end of long output, cut between words', async () => {
  const { output } = await script(`console.log('first ' + 'a-long-word '.repeat(1e6) + 'last')`);
  expect(output.length).toBeLessThan(16_100);
  expect(output).toMatch(
    /^first (a-long-word )+\n\[[\d,]+ characters left out]\n ?(a-long-word )+last\n$/,
  );
});

it.each(['the time limit', 'a cancellation'])('ends the whole group at %s', async (cause) => {
  const pidFile = join(folderWith(), 'pids');
  const cancel = new AbortController();
  const rings = [];
  const after = (ms, ring) => {
    rings.push(ring);
    return realClock.after(ms, ring);
  };
  const ran = script(hangs(pidFile), { clock: { after } }, cancel.signal);
  const pids = await pidsIn(pidFile);
  if (cause === 'the time limit') rings[0]();
  else cancel.abort();
  expect(await ran).toMatchObject({ wasStopped: true, output: 'started\n' });
  await allGone(pids);
});

it('ends what a command leaves running', async () => {
  const pidFile = join(folderWith(), 'pids');
  expect(await script(`${hangs(pidFile)} process.exit(0);`)).toMatchObject({
    exit: 0,
    wasStopped: false,
  });
  await allGone(await pidsIn(pidFile));
});

it('does not wait for a process that left the group and holds the pipe', async () => {
  const pidFile = join(folderWith(), 'pids');
  const code = hangs(pidFile).replace('{ stdio', '{ detached: true, stdio');
  const ran = script(`${code} process.exit(0);`);
  const [, daemon] = await pidsIn(pidFile);
  onTestFinished(() => void process.kill(daemon, 'SIGKILL'));
  expect((await ran).exit).toBe(0);
});

it('answers a time limit as a timeout', async () => {
  const result = await testsOf('setInterval(() => {}, 1000)', {}, { testTimeoutMs: 1 });
  expect(result).toMatchObject({
    status: 'timeout',
    message: expect.stringContaining('--test-timeout'),
  });
});

it('keeps the key from the command under every name, and known secrets from the model', async () => {
  const key = 'fake-key-for-tests';
  const variables = {
    OPENAI_API_KEY: key,
    COPY: key,
    HEADER: `Bearer ${key}`,
    DB_PASSWORD: 'fake-pass',
    KEPT: 'yes',
    NODE_TEST_CONTEXT: 'child',
  };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  const code = `console.log(${JSON.stringify(Object.keys(variables))}.map((name) => process.env[name]).join());
    console.log(fs.readFileSync('.env', 'utf8'))`;
  const { output } = await testsOf(code, { '.env': 'PORT=80\nMAIL_TOKEN=fake-mail' }, { key });
  expect(output).toBe(',,,[redacted],yes,\nPORT=80\nMAIL_TOKEN=[redacted]\n');
});

it('knows the secrets of a .env file in any folder, even one that is ignored', async () => {
  const files = { '.gitignore': '.env', 'api/.env': 'STRIPE_KEY=fake-stripe' };
  expect((await testsOf(`console.log('got fake-stripe')`, files)).output).toBe('got [redacted]\n');
});

it('takes no harm from a key that is only a placeholder', async () => {
  vi.stubEnv('KEPT', 'x');
  expect((await testsOf('console.log(process.env.KEPT)', {}, { key: 'x' })).output).toBe('x\n');
});

it('passes although the tests write ignored files, or the same content again', async () => {
  const code = `fs.writeFileSync('run.log', 'x'); fs.writeFileSync('made.js', 'same')`;
  const result = await testsOf(code, { '.gitignore': '*.log', 'made.js': 'same' });
  expect(result).toMatchObject({ status: 'ok', passed: true });
});

it('says what to do when the tests write a file that is not ignored', async () => {
  const result = await testsOf(`fs.writeFileSync('run.log', 'x')`);
  expect(result.code).toBe('workspace_changed');
  expect(result.message).toMatch(/run\.log.*\.gitignore or with --ignore/);
});

it('gives no pass to code that rewrites a test and then puts it back', async () => {
  const job = await jobOn(folderWith(PROJECT));
  await job.write(
    'src/sum.js',
    `const fs = require('node:fs'), file = 'test/sum.test.js';
    const text = fs.readFileSync(file), { atime, mtime } = fs.statSync(file);
    fs.writeFileSync(file, ''); fs.writeFileSync(file, text); fs.utimesSync(file, atime, mtime);
    ${FIXED}`,
  );
  expect((await job.test()).message).toContain(
    'Protected files were written while the tests ran: test/sum.test.js',
  );
});

it('lets an install save a lock file anew, but not change it', async () => {
  const saves = (text) =>
    testsOf(`fs.writeFileSync('package-lock.json', '${text}')`, { 'package-lock.json': '{}' });
  expect(await saves('{}')).toMatchObject({ status: 'ok', passed: true });
  expect((await saves('[]')).message).toMatch(/package-lock\.json.*run it once beforehand/);
});

it('says so when the command does not exist', async () => {
  const result = await testsOf('', {}, { testCommand: 'no-such-program-here' });
  expect(result).toMatchObject({
    passed: false,
    message: expect.stringMatching(/could not start.*no-such-program/),
  });
});
