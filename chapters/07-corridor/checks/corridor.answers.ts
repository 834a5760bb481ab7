export const right = {
  'fills in the template, and counts the cells that are left': `
    import { Discrete, Env } from 'looplab/gym';
    export default class extends Env {
      actionSpace = new Discrete(2);
      constructor(options) { super(); this.observationSpace = new Discrete(options?.length ?? 10); }
      get last() { return this.observationSpace.n - 1; }
      resetState() { this.left = this.last; }
      updateState(action) { if (action) this.left--; else if (this.left < this.last) this.left++; }
      computeReward() { return 1.1 * Number(this.left === 0) - 0.1; }
      isTerminal() { return this.left === 0; }
      observe() { return this.last - this.left; }
      info() { return { left: this.left }; }
    }`,
};

export const wrong = {
  'has no clamp': [['Math.max(moved, 0)', 'moved']],
  'clamps only what it shows': [
    ['Math.max(moved, 0)', 'moved'],
    ['[this.position, reward', '[Math.max(this.position, 0), reward'],
  ],
  'pays before it moves': [
    ['const reward = this.reward();', ''],
    ['const moved', 'const reward = this.reward(); const moved'],
  ],
  'charges nothing for a step into the wall': [
    ['= this.reward();', '= moved < 0 ? 0 : this.reward();'],
  ],
  'leaves the goal out of the space': [['Discrete(length)', 'Discrete(length - 1)']],
  'returns four parts': [['terminated, false, {}', 'terminated, {}']],
  'keeps its place at a reset': [['this.position = 0;', '']],
  'takes a fraction for an action': [
    ['!this.actionSpace.contains(action)', 'action < 0 || action > 1'],
  ],
  'shares its position': [
    ['export default', 'let shared = 0; export default'],
    [
      'private position = 0;',
      'get position() { return shared; } set position(to) { shared = to; }',
    ],
  ],
};

export const tuned = [['this.goal = length - 1', 'this.goal = 9']];
