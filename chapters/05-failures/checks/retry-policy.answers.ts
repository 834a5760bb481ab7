export const right = {
  'counts down, and looks the step up': `
    export function nextStep(latest, earlier, elapsedMs, { tolerance, deadlineMs }) {
      const left = { ...tolerance, denied: 0 };
      for (const { kind } of [...earlier, latest]) left[kind]--;
      if (left[latest.kind] < 0 || !(elapsedMs < deadlineMs)) return 'stop';
      return { failed_test: 'fix_code', bad_call: 'fix_call' }[latest.kind] ?? (latest.sideEffects ? 'look' : 'retry');
    }`,
};

const SAME_KIND = 'problem.kind === kind';

export const wrong = {
  'retries a write': [["sideEffects ? 'look' : 'retry'", "'retry'"]],
  'retries a write that broke': [
    ["sideEffects ? 'look'", "sideEffects && kind === 'timeout' ? 'look'"],
  ],
  'counts all kinds together': [[SAME_KIND, 'true']],
  'counts reads and writes apart': [
    [SAME_KIND, `${SAME_KIND} && problem.sideEffects === sideEffects`],
  ],
  'forgets to count the latest': [['.length + 1', '.length']],
  'goes on at the deadline': [['elapsedMs >=', 'elapsedMs >']],
  'always stops': [["kind === 'denied'", 'true']],
};

export const tuned = [['limits.tolerance[kind]', '2']];
