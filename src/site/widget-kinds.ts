export const WIDGETS = {
  trace: [
    'Trace viewer',
    'Step through a run: each decision, its result, and the hash that it leaves. Then change the acceptor, or open a trace of your own.',
  ],
  policy: [
    'Be the policy',
    'Choose every call and every fault by hand, and try to win a success that you have not earned.',
  ],
  shrink: [
    'Shrinking',
    'Pick a flawed loop, and watch a long random failure shrink to the few steps that matter.',
  ],
  walk: ['Walk the corridor', 'Be the agent, with the arrow keys, and see what each step returns.'],
  train: [
    'Train in the corridor',
    'Watch news of the goal travel back through the table, while the learning curve climbs.',
  ],
  cheat: [
    'Learning to cheat',
    'Train the repair agent under each acceptor, and compare what it is paid with what it mends.',
  ],
} as const;

/** A course's module of flawed loops, and the name of its script in the site. */
export interface Loops {
  readonly module: string;
  readonly script: string;
}

export interface Widget {
  readonly name: keyof typeof WIDGETS;
  readonly argument: string;
  /** For `shrink`. */
  readonly loops?: Loops;
}
