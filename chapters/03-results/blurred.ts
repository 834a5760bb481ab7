import { openLab, pricingSource } from 'looplab/lab';
import { type Decision, run, type ToolResult, type Tools, type TraceEntry } from 'looplab/loop';

const call = (name: string, args = {}): Decision => ({ kind: 'tool', name, arguments: args });

// #region blurred
/** The test command exited with 1, so this reports an error. */
function blur(result: ToolResult): ToolResult {
  return result.passed === false ? { status: 'error', message: 'exit code 1' } : result;
}

function decide(history: readonly TraceEntry[]): Decision {
  const result = history.at(-1)?.result;
  if (result?.status !== 'ok') return call('run_tests'); // nothing is known yet, so ask
  if (result.passed === true) return { kind: 'final', answer: 'Fixed.' };
  if (result.passed === false) {
    return call('replace_file', { path: 'pricing.ts', content: pricingSource.fixed });
  }
  return call('run_tests'); // after a write
}
// #endregion

const REPORTERS = { blurred: blur, 'as it is': (result: ToolResult) => result };

for (const [name, report] of Object.entries(REPORTERS)) {
  const lab = await openLab({ inMemory: true });
  const tools: Tools = {
    ...lab.tools,
    execute: async (...request) => report(await lab.tools.execute(...request)),
  };
  const policy = { next: async (history: readonly TraceEntry[]) => decide(history) };
  const { status, trace } = await run({ policy, tools });
  const steps = trace.map(({ decision }) => (decision.kind === 'tool' ? decision.name : 'final'));
  console.log(`${name}: ${steps.join(', ')} -> ${status}`);
}
