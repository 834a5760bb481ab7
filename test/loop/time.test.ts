import { getEventListeners } from 'node:events';
import { expect, it } from 'vitest';
import { VirtualClock } from '../../src/invariants/loop/virtual-clock.ts';
import {
  fakeTools,
  final,
  inVirtualTime,
  never,
  parallel,
  play,
  read,
  test,
  write,
} from './fakes.ts';

it('times out a tool that never answers, and aborts its signal', async () => {
  let context: unknown;
  const tools = fakeTools({
    read_file(_usual, given) {
      context = given;
      return never();
    },
  });
  const outcome = await play([read, test, final], { tools, callTimeoutMs: 5 });
  expect(outcome.status).toBe('success');
  expect(outcome.trace[0]).toMatchObject({
    result: { status: 'timeout' },
    problem: { found_by: 'runtime' },
  });
  expect([context.id, context.signal.aborted]).toEqual(['call-1', true]);
});

it.each([
  ['the policy', { policy: { next: never } }, 'deadline', 600_000],
  ['the hash', { tools: { ...fakeTools(), digest: never } }, 'workspace_error', 60_000],
  [
    'the list of protected files',
    { tools: { ...fakeTools(), protectedFiles: never } },
    'workspace_error',
    60_000,
  ],
])('is not hung by %s, even with the default limits', async (_what, options, cause, endedAt) => {
  expect(await inVirtualTime(({ clock }) => play([final], { ...options, clock }))).toMatchObject({
    cause,
    endedAt,
  });
});

it('keeps the deadline when everything answers at once, and no timer gets a turn', async () => {
  let now = 0;
  const clock = { now: () => now, after: () => () => {} };
  const tools = fakeTools({ read_file: () => ({ status: 'ok', at: ++now }) });
  const outcome = await play(Array(20).fill(read), { tools, clock, deadlineMs: 3 });
  expect(outcome).toMatchObject({ status: 'budget_exhausted', cause: 'deadline', steps: 3 });
});

it('records the call that was running when the caller cancelled, and lets go of the signal', async () => {
  const caller = new AbortController();
  const tools = fakeTools({ read_file: () => never(caller.abort()) });
  const outcome = await play([read, read], { tools, signal: caller.signal });
  expect(outcome).toMatchObject({
    status: 'error',
    cause: 'cancelled',
    ended_by: 'caller',
    steps: 1,
  });
  expect(outcome.trace[0].result).toMatchObject({ status: 'timeout', code: 'cancelled' });
  expect(getEventListeners(caller.signal, 'abort')).toEqual([]);
});

it('runs reads together, and each write alone', async () => {
  const { endedAt } = await inVirtualTime(({ clock, sleep }) => {
    const slow = (usual) => sleep(10).then(usual);
    const tools = fakeTools({ read_file: slow, replace_file: slow });
    return play([parallel(read, read, read, write(), write(), read, read)], { tools, clock });
  });
  expect(endedAt).toBe(40);
});

const slowWrite = (script, writeMs) =>
  inVirtualTime(({ clock, sleep }) => {
    const tools = fakeTools({
      replace_file: (usual) => sleep(writeMs).then(usual),
      read_file: (usual) => sleep(90).then(usual),
    });
    return play(script, { tools, clock, callTimeoutMs: 100 });
  });

it('gives no success until a write that timed out has ended', async () => {
  expect((await slowWrite([write(), test, final], 150)).reason).toMatch(/still land/);
  expect((await slowWrite([write(), read, test, final], 150)).status).toBe('success');
  expect((await slowWrite([write('wrong'), test, read, final], 150)).status).toBe('rejected');
});

it('never succeeds after a write that says it may still land', async () => {
  const tools = fakeTools({ replace_file: () => ({ status: 'timeout', may_still_land: true }) });
  expect((await play([write(), test, final], { tools })).reason).toMatch(/still land/);
});

it('writes again only when the policy has seen what became of the write that timed out', async () => {
  const tools = fakeTools({
    replace_file: (usual) => (tools.executed.length === 1 ? { status: 'timeout' } : usual()),
  });
  const { trace } = await play([write(), write(), parallel(read, write()), write()], { tools });
  expect(trace.map(({ result }) => result.code ?? result.status)).toEqual([
    'timeout',
    'blind_write',
    'ok',
    'blind_write',
    'ok',
  ]);
  expect(tools.executed).toEqual(['replace_file', 'read_file', 'replace_file']);
});

it('does not count a look that began while the write was still running', async () => {
  const { trace } = await slowWrite([write(), read, write()], 150);
  expect(trace[2].result.code).toBe('blind_write');
});

it('does not count a look that failed', async () => {
  const tools = fakeTools({
    replace_file: () => ({ status: 'timeout' }),
    read_file: () => ({ status: 'error' }),
  });
  const { trace } = await play([write(), read, write()], { tools });
  expect(trace[2].result).toMatchObject({ status: 'denied', code: 'blind_write' });
});

it('takes a write that threw as ended', async () => {
  const tools = fakeTools({ replace_file: () => Promise.reject(new Error('disk full')) });
  const { status, trace } = await play([write(), test, final], { tools });
  expect(status).toBe('success');
  expect(trace[0].result.message).toMatch(/replace_file.*disk full/);
});

it('counts the deadline from the start of the run', async () => {
  const clock = { now: () => 1_000, after: () => () => {} };
  expect((await play([test, final], { clock, deadlineMs: 5 })).status).toBe('success');
});

it('starts nothing if the caller has cancelled already', async () => {
  const tools = fakeTools();
  const { steps } = await play([read], { tools, signal: AbortSignal.abort() });
  expect([steps, tools.executed]).toEqual([0, []]);
});

it('aborts the signal of the call that the deadline cuts off, and of no other', async () => {
  const signals = [];
  const tools = fakeTools({
    read_file: (usual, { signal }) => (signals.push(signal) === 1 ? usual() : never()),
  });
  await inVirtualTime(({ clock }) => play([read, read], { tools, clock, deadlineMs: 5 }));
  expect(signals.map(({ aborted }) => aborted)).toEqual([false, true]);
});

it('leaves no timer behind', async () => {
  const clock = new VirtualClock();
  await play([test, final], { clock });
  expect(clock.advance()).toBe(false);
});
