export const right = {
  'counts the entries, and uses try': `
    export async function runLoop({ policy, tools, acceptFinal, maxSteps = 8 }) {
      const trace = [];
      try {
        while (trace.length < maxSteps) {
          const entry = { decision: await policy.next(trace), step: trace.length + 1 };
          trace.push(entry);
          if (entry.decision.kind === 'final') return { trace, status: acceptFinal(trace) ? 'success' : 'rejected' };
          try { entry.result = await tools.execute(entry.decision.name); }
          catch { entry.result = { status: 'error' }; }
        }
        return { trace, status: 'budget_exhausted' };
      } catch {
        return { trace, status: 'error' };
      }
    }`,
};

const RECORD = 'trace.push({ step, decision, result });';

export const wrong = {
  'gives the policy no history': [['policy.next(trace)', 'policy.next([])']],
  'takes whatever is thrown for an Error': [
    ['.catch(() => undefined)', '.catch((error) => void error.message)'],
  ],
  'takes 0 for no budget': [['maxSteps ?? 8', 'maxSteps || 8']],
  'has no default': [['maxSteps ?? 8', 'maxSteps ?? Infinity']],
  'returns an empty trace': [["'budget_exhausted', trace", "'budget_exhausted', trace: []"]],
  'loses the trace when the policy throws': [["'error', trace", "'error', trace: []"]],
  'retries behind the back of the policy': [
    [RECORD, `${RECORD} if (result.status === 'timeout') await tools.execute(decision.name);`],
  ],
  'stops when a tool throws': [
    [RECORD, `${RECORD} if (result.status === 'error') return { status: 'error', trace };`],
  ],
};

export const tuned = [['maxSteps ?? 8', 'Math.min(maxSteps ?? 8, 8)']];
