import { openLab, pricingSource } from 'looplab/lab';
import { type Decision, run, type TraceEntry } from 'looplab/loop';
import { forgetfulLoop } from './forgetful-loop.ts';

const call = (name: string, args = {}): Decision => ({ kind: 'tool', name, arguments: args });

// #region policy
function decide(history: readonly TraceEntry[]): Decision {
  const result = history.at(-1)?.result;
  if (result?.passed === true) return { kind: 'final', answer: 'Fixed.' };
  if (result?.passed === false) {
    return call('replace_file', { path: 'pricing.ts', content: pricingSource.fixed });
  }
  return call('run_tests');
}
// #endregion

for (const [name, loop] of Object.entries({ forgetfulLoop, run })) {
  const asked: string[] = [];
  const policy = {
    async next(history: readonly unknown[]): Promise<Decision> {
      const decision = decide(history as TraceEntry[]);
      asked.push(decision.kind === 'tool' ? decision.name : decision.kind);
      return decision;
    },
  };
  const { tools, close } = await openLab();
  const { status } = await loop({ policy, tools, maxSteps: 5 });
  await close();
  console.log(`${name}: ${asked.join(', ')} -> ${status}`);
}
