import { setTraceProcessors, setTracingDisabled, withTrace } from '@openai/agents';
import { assertLoop } from 'looplab/invariants';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import aiGated from '../../docs/frameworks/ai-sdk/gated.ts';
import agentsGated from '../../docs/frameworks/openai-agents/gated.ts';
import { fakeTools, final, parallel, test as runTests, write } from '../loop/fakes.ts';
import { seed } from '../support/seed.ts';

function play(loop, script, tools = fakeTools(), maxSteps = script.length) {
  const left = [...script];
  return loop({ policy: { next: async () => left.shift() }, tools, maxSteps });
}

describe.each([
  ['the AI SDK', aiGated],
  ['the Agents SDK', agentsGated],
])('%s, with the gate', (_, loop) => {
  test('gives no success without a current pass, in random runs', async () => {
    await assertLoop(loop, { seed, runs: 100, only: ['success-needs-current-pass'] });
  });

  test('does not count a test that ran beside a write, and counts the next', async () => {
    const together = parallel(runTests, write('right'));
    expect((await play(loop, [together, final])).status).toBe('rejected');
    expect((await play(loop, [together, runTests, final])).status).toBe('success');
  });

  test('fetches nothing', async () => {
    const fetch = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('no network'));
    onTestFinished(() => fetch.mockRestore());
    expect((await play(loop, [runTests, final])).status).toBe('success');
    expect(fetch).not.toHaveBeenCalled();
  });
});

test('the AI SDK takes a budget of 0 for no limit, and keeps any other', async () => {
  const script = [...Array(30).fill(runTests), final];
  const steps = async (budget) => (await play(aiGated, script, fakeTools(), budget)).trace.length;
  expect([await steps(0), await steps(1), await steps(7)]).toEqual([31, 1, 7]);
});

test('the example turns the tracing of the Agents SDK off', async () => {
  // This takes the place of the exporter, so nothing is sent while tracing is on.
  const [onTraceStart, ignore] = [vi.fn(), async () => {}];
  const rest = ['onTraceEnd', 'onSpanStart', 'onSpanEnd', 'shutdown', 'forceFlush'];
  setTraceProcessors([{ onTraceStart, ...Object.fromEntries(rest.map((key) => [key, ignore])) }]);
  setTracingDisabled(false);
  await withTrace('seen', ignore);
  expect(onTraceStart).toHaveBeenCalledOnce();

  vi.resetModules();
  const { default: plain } = await import('../../docs/frameworks/openai-agents/plain.ts');
  await play(plain, [runTests, final]);
  expect(onTraceStart).toHaveBeenCalledOnce();
});
