// The words that a policy or a person reads when something goes wrong.
import { defineTool, readResult, toolbox } from 'looplab/loop';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { call, fakeTools, final, inVirtualTime, never, play, read, test, write } from './fakes.ts';

const reading = (read_file) => ({ tools: fakeTools({ read_file }) });
const answering = (answer) => ({ policy: { next: async () => answer } });
const hashing = (digest) => ({ tools: { ...fakeTools(), digest } });
const fail = () => {
  throw new Error('broken');
};
const timed = (script, options) =>
  inVirtualTime(({ clock }) => play(script, { ...options, clock }));

it.each([
  [/budget.* 0 steps/, [], {}, 'budget_exhausted max_steps runtime'],
  [/budget.* 1 step\b/, [read], {}, 'budget_exhausted max_steps runtime'],
  [
    /time.* 5 ms/,
    [read],
    { ...reading(never), deadlineMs: 5 },
    'budget_exhausted deadline runtime',
  ],
  [/cancelled/, [read], { signal: AbortSignal.abort() }, 'error cancelled caller'],
  [/policy.*no more decisions/, [], { maxSteps: 1 }, 'error policy_error runtime'],
  [/policy.*not a decision[^(]*$/, [read], answering(null), 'error policy_error runtime'],
  [
    /not a decision.*"calls\.0\.name"/,
    [read],
    answering({ kind: 'parallel', calls: [{}] }),
    'error policy_error runtime',
  ],
  [/hashed.*broken/, [final], hashing(fail), 'error workspace_error runtime'],
  [/hashed.*no answer/, [final], hashing(never), 'error workspace_error runtime'],
  [/no test pass/i, [final], {}, 'rejected refused_final acceptor'],
  [/broke down.*broken/, [final], { acceptor: fail }, 'error runtime_error runtime'],
  [
    /^No\.$/,
    [read],
    reading(() => ({ status: 'denied', message: 'No.' })),
    'rejected denied runtime',
  ],
  [
    /^\D*denied\D+1\D+0\D*$/,
    [read],
    reading(() => ({ status: 'denied' })),
    'rejected denied runtime',
  ],
  [
    /"x".*read_file, replace_file, run_tests.*bad_call\D+2\D+1\b/,
    [call('x'), { kind: 'parallel', calls: [call('x'), read] }],
    { tolerance: { bad_call: 1 } },
    'rejected bad_call runtime',
  ],
  [
    /read or test/i,
    [write(), write()],
    {
      tools: fakeTools({ replace_file: () => ({ status: 'timeout' }) }),
      tolerance: { blind_write: 0 },
    },
    'rejected blind_write runtime',
  ],
  [
    /still land/,
    [write(), write()],
    { tools: fakeTools({ replace_file: never }), tolerance: { blind_write: 0 } },
    'rejected blind_write runtime',
  ],
  [/policy.*next\(history\)/, [], { policy: undefined }, 'error bad_options runtime'],
  [
    /execute\(name, args\).*digest\(\).*toolbox\(\)/,
    [],
    hashing(undefined),
    'error bad_options runtime',
  ],
  [
    /tolerance.*"x".*failed_test, .*, refused_final/,
    [],
    { tolerance: { x: 1 } },
    'error bad_options runtime',
  ],
])('ends with: %s', async (reason, script, options, ending) => {
  const outcome = await timed(script, options);
  expect(outcome.reason).toMatch(reason);
  expect(`${outcome.status} ${outcome.cause} ${outcome.ended_by}`).toBe(ending);
});

it.each([
  [/read_file.*broken/, reading(fail), 'tool_error'],
  [/read_file.*status.*ok, timeout, denied/, reading(() => undefined), 'tool_error'],
  [/read_file.* 60,?000 ms/, reading(never), 'timeout'],
  [/before read_file.* 5 ms/, { ...reading(never), deadlineMs: 5 }, 'timeout'],
])('answers for a tool: %s', async (message, options, kind) => {
  const { trace } = await timed([read], options);
  expect(trace).toMatchObject([{ problem: { kind, found_by: 'runtime' } }]);
  expect(trace[0].result.message).toMatch(message);
});

it.each([
  [undefined, 'incomplete_read'],
  ['too long', 'incomplete_read'],
  ['', undefined],
  ['abc', undefined],
])('takes a read of %j, with room for 3 characters, for the problem %s', async (text, kind) => {
  const { trace } = await play(
    [read],
    reading(() => readResult(text, 3)),
  );
  expect(trace[0].problem?.kind).toBe(kind);
});

it("passes on a tool's own error as it is", async () => {
  const result = { status: 'error', message: 'No.' };
  expect(
    (
      await play(
        [read],
        reading(() => result),
      )
    ).trace,
  ).toMatchObject([{ result, problem: { kind: 'tool_error', found_by: 'tool' } }]);
});

it('lists every wrong argument, with its place', async () => {
  const schema = z.object({ a: z.string('no text'), b: z.array(z.number('no number')) });
  const tools = toolbox([defineTool({ name: 'sum', schema })], {});
  expect((await tools.execute('sum', { b: ['x'] })).message).toMatch(
    /sum\b.*a: no text.*b: 0: no number/,
  );
});

it('takes a test run that throws for no evidence either way', async () => {
  const tools = fakeTools({ run_tests: (usual) => (tools.executed.length > 1 ? fail() : usual()) });
  expect((await play([test, test, final], { tools })).status).toBe('success');
});
