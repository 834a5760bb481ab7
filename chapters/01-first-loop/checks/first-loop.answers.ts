export const right = {
  'recursive, with a new array at each step': `
    export async function runLoop(parts, trace = []) {
      if (trace.length >= parts.maxSteps) return { status: 'budget_exhausted', trace };
      const step = trace.length + 1;
      const decision = await parts.policy.next([...trace]);
      if (decision.kind === 'tool') {
        const result = await parts.tools.execute(decision.name, decision.arguments);
        return runLoop(parts, [...trace, { result, decision, step, call_id: 'call-' + step }]);
      }
      const whole = [...trace, { step, decision, result: undefined }];
      return { status: (await parts.acceptFinal(whole)) ? 'success' : 'rejected', trace: whole };
    }`,
};

export const wrong = {
  'hides the final from the acceptor': [
    ['acceptFinal(trace) ?', 'acceptFinal(trace.slice(0, -1)) ?'],
  ],
  'stops at 20 steps': [['step <= maxSteps', 'step <= Math.min(maxSteps, 20)']],
  'gives the policy no history': [['policy.next(trace)', 'policy.next([])']],
  'trusts the final': [['acceptFinal(trace) ?', 'true ?']],
  'shows the acceptor nothing': [['acceptFinal(trace) ?', 'acceptFinal([]) ?']],
  'stops one step short': [['step <= maxSteps', 'step < maxSteps']],
  'does not await the tool': [['await tools.execute', 'tools.execute']],
  'leaves the final out of the trace': [['trace.push({ step, decision });', '']],
};

export const tuned = [['`call-${step}`', "step === 1 ? 'call-1' : 'call-2'"]];
