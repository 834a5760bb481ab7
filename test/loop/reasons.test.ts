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
const NO_DECISION = 'The policy failed: its answer is not a decision';

it.each([
  ['The budget of 0 steps is used up.', [], {}, 'budget_exhausted max_steps runtime'],
  ['The budget of 1 step is used up.', [read], {}, 'budget_exhausted max_steps runtime'],
  [
    'The time budget of 5 ms is used up.',
    [read],
    { ...reading(never), deadlineMs: 5 },
    'budget_exhausted deadline runtime',
  ],
  [
    'The caller cancelled the run.',
    [read],
    { signal: AbortSignal.abort() },
    'error cancelled caller',
  ],
  [
    'The policy failed: the script has no more decisions',
    [],
    { maxSteps: 1 },
    'error policy_error runtime',
  ],
  [NO_DECISION, [read], answering(null), 'error policy_error runtime'],
  [
    `${NO_DECISION} (see "calls.0.name")`,
    [read],
    answering({ kind: 'parallel', calls: [{}] }),
    'error policy_error runtime',
  ],
  [
    'The workspace could not be hashed: broken',
    [final],
    hashing(fail),
    'error workspace_error runtime',
  ],
  [
    'The workspace could not be hashed: it gave no answer in time',
    [final],
    hashing(never),
    'error workspace_error runtime',
  ],
  [
    'No test pass covers the workspace as it is now.',
    [final],
    {},
    'rejected refused_final acceptor',
  ],
  ['The run broke down: broken', [final], { acceptor: fail }, 'error runtime_error runtime'],
  ['No.', [read], reading(() => ({ status: 'denied', message: 'No.' })), 'rejected denied runtime'],
  [
    'That is denied number 1, and the run tolerates 0.',
    [read],
    reading(() => ({ status: 'denied' })),
    'rejected denied runtime',
  ],
  [
    'There is no tool "x". The tools are: read_file, replace_file, run_tests. ' +
      'That is bad_call number 2, and the run tolerates 1.',
    [call('x'), { kind: 'parallel', calls: [call('x'), read] }],
    { tolerance: { bad_call: 1 } },
    'rejected bad_call runtime',
  ],
  [
    'A write timed out, and may have landed. Read or test before you write again.',
    [write(), write()],
    {
      tools: fakeTools({ replace_file: () => ({ status: 'timeout' }) }),
      tolerance: { blind_write: 0 },
    },
    'rejected blind_write runtime',
  ],
  [
    'A write that timed out could still land, so no other may start.',
    [write(), write()],
    { tools: fakeTools({ replace_file: never }), tolerance: { blind_write: 0 } },
    'rejected blind_write runtime',
  ],
  ['policy needs a next(history) method.', [], { policy: undefined }, 'error bad_options runtime'],
  [
    'tools needs execute(name, args) and digest() methods. toolbox() makes them.',
    [],
    hashing(undefined),
    'error bad_options runtime',
  ],
  [
    'tolerance has no "x". It has: failed_test, incomplete_read, bad_call, timeout, tool_error, ' +
      'blind_write, denied, refused_final.',
    [],
    { tolerance: { x: 1 } },
    'error bad_options runtime',
  ],
])('ends with: %s', async (reason, script, options, ending) => {
  const outcome = await timed(script, options);
  expect(outcome.reason).toBe(reason);
  expect(`${outcome.status} ${outcome.cause} ${outcome.ended_by}`).toBe(ending);
});

it.each([
  ['read_file failed: broken', reading(fail), 'tool_error'],
  [
    'read_file failed: its result needs a status of ok, timeout, denied or error',
    reading(() => undefined),
    'tool_error',
  ],
  ['read_file gave no answer in 60000 ms.', reading(never), 'timeout'],
  [
    'The run ended before read_file answered. The time budget of 5 ms is used up.',
    { ...reading(never), deadlineMs: 5 },
    'timeout',
  ],
])('answers for a tool: %s', async (message, options, kind) => {
  const { trace } = await timed([read], options);
  expect(trace).toMatchObject([{ result: { message }, problem: { kind, found_by: 'runtime' } }]);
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
  expect((await tools.execute('sum', { b: ['x'] })).message).toBe(
    'Wrong arguments for sum. a: no text; b: 0: no number.',
  );
});

it('takes a test run that throws for no evidence either way', async () => {
  const tools = fakeTools({ run_tests: (usual) => (tools.executed.length > 1 ? fail() : usual()) });
  expect((await play([test, test, final], { tools })).status).toBe('success');
});
