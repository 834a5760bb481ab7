import { acceptAnyFinal, run, traceToJson } from 'looplab/loop';
import { describe, expect, it } from 'vitest';
import { call, fakeTools, final, parallel, play, read, test, write } from './fakes.ts';

describe('endings', () => {
  it('records every step of a success', async () => {
    expect(await play([test, final])).toEqual({
      status: 'success',
      reason: expect.stringMatching(/passed/),
      cause: 'accepted',
      ended_by: 'acceptor',
      steps: 2,
      trace: [
        {
          step: 1,
          call_id: 'call-1',
          decision: test,
          result: { status: 'ok', passed: true, source_hash: 'right' },
          verified_hash: 'right',
        },
        {
          step: 2,
          decision: final,
          verified_hash: 'right',
          verdict: { accepted: true, reason: expect.any(String), current_hash: 'right' },
        },
      ],
    });
  });

  it('has a budget of 8 unless told otherwise', async () => {
    const outcome = await run({ policy: { next: async () => read }, tools: fakeTools() });
    expect(outcome).toMatchObject({ status: 'budget_exhausted', cause: 'max_steps', steps: 8 });
  });

  it.each([
    new Error('overloaded'),
    'overloaded',
    null,
    undefined,
    Object.create(null),
    Symbol('x'),
  ])('returns the trace when the policy throws %o', async (thrown) => {
    const next = (history) => {
      if (history.length === 0) return Promise.resolve(read);
      throw thrown;
    };
    const outcome = await play([], { policy: { next }, maxSteps: 3 });
    expect(outcome).toMatchObject({ status: 'error', cause: 'policy_error', trace: [{ step: 1 }] });
  });

  it.each([null, 'read it', { kind: 'think' }, { kind: 'final' }, parallel(), { kind: 'tool' }])(
    'takes %o for no decision',
    async (answer) => {
      const outcome = await play([], { policy: { next: async () => answer }, maxSteps: 1 });
      expect(outcome.reason).toMatch(/not a decision/);
    },
  );

  it('keeps the final in the trace when the workspace cannot be hashed', async () => {
    const tools = { ...fakeTools(), digest: () => Promise.reject(new Error('disk gone')) };
    const outcome = await play([test, final], { tools });
    expect(outcome).toMatchObject({ status: 'error', cause: 'workspace_error', steps: 2 });
    expect(outcome.reason).toContain('disk gone');
  });

  it('takes neither a throw nor a promise from the acceptor for a yes', async () => {
    const throwing = () => JSON.parse('{');
    expect((await play([final], { acceptor: throwing })).cause).toBe('runtime_error');
    expect((await play([final], { acceptor: async () => acceptAnyFinal() })).status).toBe(
      'rejected',
    );
  });

  it.each([
    [{ maxSteps: Number.NaN }, /maxSteps.*whole number/],
    [{ maxSteps: -1 }, /maxSteps.*whole number/],
    [{ maxSteps: 1.5 }, /maxSteps.*whole number/],
    [{ deadlineMs: Number.NaN }, /deadlineMs.*number.*NaN/],
    [{ callTimeoutMs: -1 }, /callTimeoutMs.*number.*-1/],
    [{ tolerance: { timeouts: 1 } }, /tolerance.*"timeouts"/],
    [{ tolerance: { timeout: '1' } }, /\btimeout\b.*number/],
    [{ policy: {} }, /policy.*next/],
    [{ tools: undefined }, /tools.*execute/],
  ])('says what is wrong with %o', async (options, reason) => {
    const outcome = await play([read], options);
    expect(outcome).toMatchObject({ status: 'error', cause: 'bad_options', trace: [] });
    expect(outcome.reason).toMatch(reason);
  });
});

describe('problems', () => {
  const failing = (status) => fakeTools({ read_file: () => ({ status, message: 'No.' }) });

  it.each([
    ['timeout', 3, 'error'],
    ['error', 3, 'error'],
    ['denied', 1, 'rejected'],
  ])('ends at %s number %i', async (status, steps, ending) => {
    const outcome = await play(Array(6).fill(read), { tools: failing(status) });
    expect(outcome).toMatchObject({ status: ending, steps, ended_by: 'runtime' });
  });

  it('counts each kind by itself', async () => {
    const statuses = ['timeout', 'error', 'timeout', 'error'];
    const tools = fakeTools({ read_file: () => ({ status: statuses.shift() }) });
    expect((await play([read, read, read, read, test, final], { tools })).status).toBe('success');
  });

  it('lets the policy go on after a refusal that is tolerated', async () => {
    const outcome = await play([final, test, final], {
      tolerance: { refused_final: 1, denied: undefined },
    });
    expect(outcome.status).toBe('success');
    expect(outcome.trace[0].problem).toEqual({
      kind: 'refused_final',
      found_by: 'acceptor',
      next_chosen_by: 'policy',
      ended_by: 'acceptor',
    });
  });

  it('names the three layers of each problem', async () => {
    const script = [write('wrong'), test, call('nope'), read];
    const { trace } = await play(script, { tools: failing('denied') });
    expect(trace.map(({ problem }) => problem && Object.values(problem).join(' '))).toEqual([
      undefined,
      'failed_test tool policy runtime',
      'bad_call runtime policy runtime',
      'denied tool runtime runtime',
    ]);
  });

  it.each([undefined, 'ok', { status: 'fine' }])(
    'takes the result %o for a tool error',
    async (junk) => {
      const { trace } = await play([read], { tools: fakeTools({ read_file: () => junk }) });
      expect(trace[0].result).toMatchObject({ status: 'error', code: 'tool_failed' });
    },
  );
});

describe('the trace', () => {
  it('makes its own ids, and keeps nothing else that the policy adds', async () => {
    const chatty = { ...read, call_id: 'mine', reasoning: 'hidden' };
    const { trace } = await play([chatty, parallel(read, test)]);
    expect(trace.map(({ call_id }) => call_id)).toEqual(['call-1', 'call-2.1', 'call-2.2']);
    expect(trace[0].decision).toEqual(read);
  });

  it('answers an unknown tool among parallel calls, and runs the rest', async () => {
    const { trace } = await play([parallel(call('nope'), read)]);
    expect(trace.map(({ result }) => result.status)).toEqual(['error', 'ok']);
  });

  it('cannot be rewritten by the policy', async () => {
    const next = async (history) => {
      if (history.length === 0) return test;
      expect(Reflect.set(history[0].result, 'passed', true)).toBe(false);
      history.length = 0;
      return final;
    };
    const tools = Object.assign(fakeTools(), { content: 'wrong' });
    const outcome = await play([], { policy: { next }, tools, maxSteps: 2 });
    expect(outcome).toMatchObject({
      status: 'rejected',
      trace: [{ result: { passed: false } }, {}],
    });
  });

  it('can be saved whatever a tool returns', async () => {
    const result = {
      status: 'ok',
      size: 1n,
      at: new Date(0),
      bytes: new Uint8Array(3),
      seen: new Set([1]),
    };
    Object.assign(result, { self: result, retry() {}, cause: new TypeError('bad') });
    const saved = traceToJson(
      await play([read], { tools: fakeTools({ read_file: () => result }) }),
    );
    expect(JSON.parse(saved).format).toBe(1);
    expect(JSON.parse(saved).trace[0].result).toEqual({
      status: 'ok',
      size: '1',
      at: '1970-01-01T00:00:00.000Z',
      bytes: '[3 bytes]',
      seen: [1],
      self: '[circular]',
      cause: 'TypeError: bad',
    });
  });
});
