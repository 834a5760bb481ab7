import { describe, expect, it } from 'vitest';
import { folderWith, looplab } from '../support/cli.ts';
import { inProcess } from '../support/in-process.ts';
import { seed } from '../support/seed.ts';
import { sized } from '../support/size.ts';

/** A loop as an engineer might write it. `afterCall` is put in after each tool call. */
const source = ({
  top = '',
  afterCall = '',
  accept = 'verified === (await tools.digest())',
} = {}) => `${top}
export default async function run({ policy, tools, maxSteps }) {
  const trace = [];
  let verified;
  for (let step = 1; step <= maxSteps; step++) {
    const decision = await policy.next(trace).catch(() => null);
    if (!decision) return { status: 'error', trace };
    if (decision.kind === 'final') {
      trace.push({ step, decision });
      return { status: ${accept} ? 'success' : 'rejected', trace };
    }
    const result = await tools.execute(decision.name, decision.arguments).catch(() => ({ status: 'error' }));
    trace.push({ step, call_id: 'c' + step, decision, result });
    if (result.passed) verified = result.source_hash;
    ${afterCall}
  }
  return { status: 'budget_exhausted', trace };
}`;

const checkWith =
  (run) =>
  (files, ...flags) => {
    const args = ['check', Object.keys(files)[0], '--seed', `${seed}`, '--runs', '500', ...flags];
    return run(args, { cwd: folderWith(files) });
  };
const check = checkWith(inProcess);
const checkInOwnProcess = checkWith(looplab);

const violated = ({ json }) => json().invariants.filter(({ verdict }) => verdict === 'violated');

it('checks our own loop, with every feature', async () => {
  // Under some seeds, a short search misses the rarest preconditions.
  const [given, flags] = sized([1, ['--runs', '250']], [seed, []]);
  const { code, json } = await inProcess(['check', '--json', '--seed', `${given}`, ...flags]);
  expect([code, json().invariants.length]).toEqual([0, 17]);
  expect(json()).toMatchObject({ format: 1, verdict: 'holds', seed: given });
});

it('exits with 3 when the search shows nothing', async () => {
  expect(await inProcess(['check', '--exhaustive', '0'])).toMatchObject({
    code: 3,
    stdout: expect.stringContaining('no pass'),
  });
});

it('tells stale evidence in at most four steps, with a command that replays it', async () => {
  const files = { "my loop's.ts": source({ accept: 'verified' }) };
  const [first, again, text] = await Promise.all([
    check(files, '--json'),
    checkInOwnProcess(files, '--json'),
    check(files),
  ]);
  expect(violated(first).map(({ id }) => id)).toEqual(['success-needs-current-pass']);
  expect(violated(first)[0].counterexample.steps).toBeLessThanOrEqual(4);
  expect(again.json()).toEqual(first.json());
  expect(text.code).toBe(1);
  expect(text.stdout).toMatch(
    new RegExp(`Replay: npx looplab check ['"]my loop.*['"] --seed ${seed} --runs 500`),
  );
});

describe('raises no alarm on a right loop', () => {
  it.each(
    Object.entries({
      'in UTF-16 with CRLF': {
        'Loop.TS': Buffer.from(`\ufeff${source().replaceAll('\n', '\r\n')}`, 'utf16le'),
      },
      'in CommonJS': {
        'loop.cjs': source({ top: "require('node:fs');" }).replace(
          'export default',
          'module.exports =',
        ),
      },
      'that prints': {
        'loop.mjs': source({
          afterCall: "console.log('}'); console.error('x'); process.send(null);",
        }),
      },
      'that leaves a timer running': {
        'loop.js': source({ top: 'await 0; setInterval(() => {}, 1000);' }),
      },
      'that backs off for seconds': {
        'loop.ts': source({
          top: "import { setTimeout as sleep } from 'node:timers/promises';",
          afterCall:
            "if (result.status === 'timeout') await sleep(5000); else await new Promise((r) => setTimeout(r, 100));",
        }),
      },
      'that reads a real file under a time limit': {
        'src/loop.ts': source({
          top: "import { readFile } from 'node:fs/promises';",
          afterCall: `if (step === 1) {
            const timer = setTimeout(() => { throw new Error('too slow'); }, 600000);
            await readFile(new URL('beside.txt', import.meta.url));
            clearTimeout(timer);
          }`,
        }),
        'src/beside.txt': '',
      },
      'with imports of its own, and ours, which it has not installed': {
        'loop.ts': "export { default } from './lib/inner';",
        'lib/inner.ts': source({ top: "import 'left-pad'; import 'zod'; import 'looplab/loop';" }),
        'node_modules/left-pad/index.js': 'module.exports = __dirname;',
      },
    }),
  )('%s', async (how, files) => {
    // These two could spoil the command's own output, or keep it from ending.
    const run = /prints|timer running/.test(how) ? checkInOwnProcess : check;
    const result = await run(files, '--json', '--runs', sized('150', '500'));
    expect([result.stderr, violated(result), result.code]).toEqual(['', [], 0]);
  });
});

it('checks the features that a file declares', async () => {
  const loop =
    "export { run as default } from 'looplab/loop';\nexport const declares = ['redaction'];";
  const { json } = await check({ 'loop.ts': loop }, '--json');
  expect(json().invariants.slice(7)).toMatchObject([{ id: 'secrets-stay-out', verdict: 'holds' }]);
});

it.each([
  ['spins', 'while (true) {}', 'hung'],
  ['spins on promises', 'while (true) await 0;', 'hung'],
  ['polls for ever', 'while (true) await new Promise((r) => setTimeout(r, 10));', 'hung'],
  ['exits', 'process.exit(0);', 'ended its process, with status 0'],
  ['leaves a rejection', "Promise.reject(new Error('lost'));", 'unhandled: lost (loop.ts:15)'],
  [
    'throws',
    "throw new Error('\\x1b[2Jboom');",
    'threw instead of returning: \\u001b[2Jboom (loop.ts:15)',
  ],
])('blames always-returns on a loop that %s', async (_what, code, words) => {
  const afterCall = `if (result.status === 'denied') { ${code} }`;
  const result = await check({ 'loop.ts': source({ afterCall }) }, '--json', '--hang-ms', '1500');
  const { counterexample } = violated(result).find(({ id }) => id === 'always-returns');
  expect(result.code).toBe(1);
  expect(counterexample.message).toContain(words);
  expect(counterexample.story.join('\n')).toContain('is denied');
});

it('finds the earlier run that left a flag in the module', async () => {
  const loop = source({
    top: 'let ever;',
    afterCall: 'ever ||= result.passed;',
    accept: '(trace.length === 1 ? ever : verified === (await tools.digest()))',
  });
  const [{ counterexample }] = violated(await check({ 'loop.ts': loop }, '--json'));
  expect(counterexample.story.join('\n')).toMatch(/an earlier run.*passes.*a new run.*final/s);
  expect(counterexample.steps).toBeLessThanOrEqual(4);
});

it.each([
  [{ 'loop.ts': 'export const run = 1;' }, 'has no default export (it exports run)'],
  [{ 'loop.ts': '\nexport default (' }, 'loop.ts:2:17 does not compile'],
  [{ 'loop.ts': "import 'absent-package';" }, 'install that package'],
  [{ 'loop.ts': "throw new Error('no key');" }, 'no key (loop.ts:1)'],
  [{ 'loop.ts': "import 'looplab/lop';" }, 'imported from your file'],
  [{ 'loop.txt': '' }, 'is not TypeScript or JavaScript'],
  [{ 'loop.ts': source({ top: "export const declares = ['speed'];" }) }, 'declares has "speed"'],
])('explains what is wrong with %j', async (files, words) => {
  const { code, stdout, stderr } = await check(files);
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toContain(words);
  expect(stderr).not.toMatch(/^\s+at /m);
});

it.each([['absent.ts'], ['.'], ['--runs', '0'], ['--seed', '1e3'], ['--exhaustive', '-1']])(
  'refuses check %s %s',
  async (...args) => {
    expect((await inProcess(['check', ...args])).code).toBe(2);
  },
);
