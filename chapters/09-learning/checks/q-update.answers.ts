export const right = {
  'blends the old and the new, in a new row': `
    export function update(q, { observation, action, reward, next, terminated }, settings) {
      const [best] = [...q[next]].sort((a, b) => b - a);
      const target = terminated ? reward : reward + best * settings.discount;
      const rate = settings.learningRate;
      q[observation] = q[observation].map((old, i) => (i === action ? (1 - rate) * old + rate * target : old));
    }`,
};

const END = 'step.terminated ? 0';

export const wrong = {
  'still stops at a truncation': [[END, 'step.terminated || step.truncated ? 0']],
  'still searches from 0': [['Math.max(...', 'Math.max(0, ...']],
  'always bootstraps': [[END, 'false ? 0']],
  'lets a truncation hide a termination': [[END, 'step.terminated && !step.truncated ? 0']],
  'skips a truncated step': [
    ['const target', 'if (step.truncated && !step.terminated) return; const target'],
  ],
  'starts its search from -Infinity, also at the end': [[END, 'step.terminated ? -Infinity']],
};

export const tuned = [['...(q[step.next] as number[])', '...q[step.next].slice(0, 2)']];
