export const right = {
  'sweeps in place a fixed number of times, and prefers the last of a tie': `
    export const discountedReturn = (rewards, discount) =>
      rewards.map((reward, i) => reward * discount ** i).reduce((a, b) => a + b, 0);
    export function valueIteration({ states, actions, outcomes }, discount) {
      const values = new Array(states).fill(0), policy = [];
      for (let sweep = 0; sweep < 200; sweep++) {
        for (let s = states - 1; s >= 0; s--) {
          let best = -Infinity;
          for (let a = 0; a < actions; a++) {
            let worth = 0;
            for (const o of outcomes(s, a)) worth += o.probability * (o.terminated ? o.reward : o.reward + discount * values[o.next]);
            if (worth >= best) { best = worth; policy[s] = a; }
          }
          values[s] = best;
        }
      }
      return { policy, values };
    }`,
};

export const wrong = {
  'discounts the first reward': [['reward + discount * later', 'discount * (reward + later)']],
  'looks past a termination': [['terminated ? 0 : ', '']],
  'takes 0 for the least that a state is worth': [
    ['(row) => Math.max(...row)', '(row) => Math.max(0, ...row)'],
  ],
  'takes all outcomes for equally likely': [
    ['probability * (', '(1 / model.outcomes(state, action).length) * ('],
  ],
  'stops when nothing rises': [['Math.abs(value - (values[i] as number))', 'value - values[i]']],
  'stops too soon': [['1e-6', '1e-3']],
  'always takes the last action': [['row.indexOf(Math.max(...row))', 'row.length - 1']],
};

export const tuned = [['length: model.actions', 'length: Math.min(model.actions, 2)']];
